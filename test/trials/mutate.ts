import fc from "fast-check";

const SIGNS = [...'",;\t\n\r\\{}[]:<>&/ \0\xe9\xff', '""', "\r\n", "\xef\xbb\xbf", "99999999", "-1", "null"];

const place = fc.noBias(fc.nat(999_999)).map((millionths) => millionths / 1_000_000);
const inserted = fc.oneof(fc.constantFrom(...SIGNS), fc.nat(255).map(String.fromCharCode));
const edit = fc.record({
  kind: fc.constantFrom("insert", "insert", "overwrite", "overwrite", "drop", "repeat", "cut"),
  place,
  inserted,
  length: fc.integer({ min: 1, max: 30 }),
});

/** `original`, one character to a byte, after a few of the accidents that befall a file. */
export function mutated(original) {
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, original));
}

/** A copy of a JSON value in which one member, at any depth, is replaced or left out. */
export function withOneValueChanged(original) {
  const replacement = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, "", 0, -1, 1, [], {}, [null]));
  return fc.tuple(fc.constantFrom(...pathsIn(original)), replacement).map(([path, value]) => {
    const copy = structuredClone(original);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return copy;
  });
}

function apply(text, { kind, place, inserted, length }) {
  const at = Math.floor(place * text.length);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const tails = {
    insert: inserted + after,
    overwrite: inserted + after.slice(inserted.length),
    drop: after.slice(length),
    repeat: after.slice(0, length) + after,
    cut: "",
  };
  return before + tails[kind];
}

function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => [[key], ...pathsIn(member).map((path) => [key, ...path])]);
}
