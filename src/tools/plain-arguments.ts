import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { withoutUndefined } from "../query/fields.ts";

// Some clients send an argument as a string when its schema is a union. So a model is told of one type for each,
// and the other forms are still understood.

type JsonSchema = z.core.JSONSchema.BaseSchema;

const LISTS = ["sku", "quantities", "columns", "where", "any", "aggregate", "groupBy"];
const OBJECTS = ["sort", "having"];
const SCALARS = ["limit", "offset", "times", "share", "describe"];
/** Bounds that only a runaway argument meets would cost the model tokens at every request. */
const UNSAID = ["maxLength", "minLength", "minItems", "minimum", "exclusiveMinimum"];

/** Arguments, a list in them, and an object in that list. */
const DEEPEST = 3;
/** Such a model fills in a number too. No row at all, and none of an order, are never what it means. */
const IDLE: Record<string, unknown[] | undefined> = Object.assign(Object.create(null), {
  times: [0, 1],
  limit: [0],
  offset: [0],
  quantities: [0],
  share: [false],
  describe: [false],
});

export interface InputSchema {
  type: "object";
  properties: Record<string, { type?: unknown; description?: string }>;
  [keyword: string]: unknown;
}

/** Every object in it has `additionalProperties: false`, which a strict tool schema requires. */
export function createInputSchema(schema: z.ZodMiniType, descriptions: Partial<Record<string, string>>): InputSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { target: "draft-7" });
  const { properties = {}, ...keywords } = plain(json);
  const described = Object.entries(properties).map(([name, property]) => [
    name,
    withoutUndefined({ ...(property as JsonSchema), description: descriptions[name] }),
  ]);
  return { ...keywords, type: "object", properties: Object.fromEntries(described) };
}

/** A union becomes its list, if the argument may be one; else a text. A filter's list is called `values`. */
function plain(schema: JsonSchema, name = ""): JsonSchema {
  const chosen = schema.anyOf?.find(({ type }) => type === (LISTS.includes(name) ? "array" : "string")) ?? schema;
  const { properties, items, maxItems, maximum, ...rest } = chosen;
  const told: JsonSchema = Object.fromEntries(Object.entries(rest).filter(([key]) => !UNSAID.includes(key)));
  if (name === "sku") told.maxItems = maxItems;
  if (maximum === LIMITS.rowsPerCall) told.maximum = maximum;
  if (items) told.items = name === "quantities" ? { type: "number" } : plain(items as JsonSchema);
  if (!properties) return told;
  const fields = Object.entries(properties).map(([field, one]) => [field, plain(one as JsonSchema, field)]);
  if (!properties.op || !properties.column) return { ...told, properties: Object.fromEntries(fields) };
  const values = { type: "array", items: { type: "string" } };
  return { ...told, properties: { ...Object.fromEntries(fields), values }, required: ["column", "op"] };
}

/** A model's arguments as the tools' own schemas have them. */
export function fromPlain(given: unknown): unknown {
  if (!isRecord(given)) return given;
  const fields = Object.entries(given).map(([name, sent]) => {
    const field = [...LISTS, ...OBJECTS, ...SCALARS].includes(name) ? parsed(sent, SCALARS.includes(name)) : sent;
    if (name === "sku") return [name, Array.isArray(field) ? field.map(asCode) : asCode(field)];
    if (name === "where" || name === "any") return [name, [field ?? []].flat().map(withOneValue)];
    return [name, name === "columns" && typeof field === "string" ? [field] : field];
  });
  return Object.fromEntries(fields);
}

/** `[2026]` is a column's name, and no list. */
function parsed(field: unknown, isScalar = false): unknown {
  if (typeof field !== "string" || !(isScalar || /^\s*(\{|\[(?!\d{4}\]))/.test(field))) return field;
  try {
    return JSON.parse(field);
  } catch {
    return field;
  }
}

/** A longer number has lost digits on its way here. */
function asCode(code: unknown): unknown {
  return Number.isSafeInteger(code) ? String(code) : code;
}

function withOneValue(filter: unknown): unknown {
  if (!isRecord(filter)) return filter;
  const { values, ...rest } = filter;
  // `[price]` is a column, and only a quote makes a list.
  if (typeof rest.value === "string" && /^\s*\[\s*"/.test(rest.value)) rest.value = parsed(rest.value);
  const listed = [parsed(values) || []].flat();
  return listed.length === 0 ? rest : { ...rest, value: rest.value ? [rest.value, ...listed].flat() : listed };
}

function isRecord(given: unknown): given is Record<string, unknown> {
  return typeof given === "object" && given !== null && !Array.isArray(given);
}

/**
 * A model that is held to a strict schema must fill in every field, and sends `null`, `""` or `[]` for those
 * that it does not mean. This leaves them out. A field that was required is then missed by the schema.
 */
export function withoutBlanks(given: unknown, depth = 1): unknown {
  if (typeof given !== "object" || given === null || depth > DEEPEST) return given;
  // An item keeps its place, since one list can go with another.
  if (Array.isArray(given)) return given.map((item) => withoutBlanks(item, depth + 1));
  const fields = Object.entries(given).flatMap(([name, field]) => {
    // In a filter, "" asks for blank cells.
    if (name === "value") return field === null ? [] : [[name, field]];
    if (depth === 1 && isIdle(name, field)) return [];
    const kept = withoutBlanks(field, depth + 1);
    return isBlank(kept) ? [] : [[name, kept]];
  });
  return Object.fromEntries(fields);
}

function isIdle(name: string, field: unknown): boolean {
  return [field].flat().every((one) => IDLE[name]?.includes(one));
}

function isBlank(field: unknown): boolean {
  return Array.isArray(field) ? field.every(saysNothing) : saysNothing(field);
}

/** `{ desc: false }` is what is left of a sort on no column, and `{ op: "=" }` of a test of none. */
function saysNothing(item: unknown): boolean {
  if (typeof item !== "object" || item === null) return item === null || item === "";
  return Object.entries(item).every(([name, part]) => part === "" || part === false || name === "op");
}
