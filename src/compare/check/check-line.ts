import Big from "big.js";
import { withoutUndefined } from "../../query/fields.ts";
import type { Lookup } from "../../query/query.ts";
import type { CheckedLine } from "../../query/result.ts";
import { paddedTo, placesOf } from "../../values/exact.ts";
import { fold } from "../../values/fold.ts";
import { readNumber, settle } from "../../values/numbers.ts";
import { findPieceCount } from "../../values/price-unit.ts";
import { says } from "../../values/senses.ts";
import { isCurrency, isSameCurrency } from "../../values/units.ts";
import type { ListLine } from "../list/list.ts";
import { type Offer, selectOffers } from "./offers.ts";
import type { Product } from "./products.ts";
import { isSameUnit, readQuantity } from "./quantity.ts";

/** All that can be said of a line by itself, with what was worked out on the way. */
export interface Priced {
  line: CheckedLine;
  row?: number;
  /** The list's price for one piece, where it can be compared. */
  theirs?: Big;
}

const LISTED_PRICES = 10;

export function checkLine(wanted: ListLine, product: Product | undefined, { times = 1, list }: Lookup): Priced {
  const { line, code } = wanted;
  if (wanted.isUnclear) return { line: { line, code, problems: ["unclear"] } };
  if (wanted.isQuoted) return { line: withoutUndefined({ line, code, name: product?.name, problems: ["quoted"] }) };
  const count = countOf(wanted, product)?.times(times);
  const offers = selectOffers(product?.offers ?? [], count);
  const onlyOffer = offers.length === 1 && !product?.namesakes ? offers[0] : undefined;
  const invalidTerm = product?.invalidBreak ?? onlyOffer?.invalidTerm;
  const maximum = !invalidTerm && count?.gt(onlyOffer?.maximum ?? count) ? onlyOffer?.maximum : undefined;
  const hasUnknownTerms = invalidTerm !== undefined || maximum !== undefined;
  const offer = hasUnknownTerms ? undefined : onlyOffer;
  const price = offer?.price && eachOf(offer);
  const whole = offer?.price && count?.times(offer.price.value);
  const exact = offer?.priceUnit === "1" ? whole : whole?.div(offer?.priceUnit ?? 1);

  const written = wanted.price || wanted.total || "";
  const isForeign = isInOtherCurrency(written, list?.currency, offer?.price?.unit);
  const theirs = offer && price && wanted.price && !isForeign ? priceIn(wanted.price, offer) : undefined;
  const [before, after] = [wanted.before, wanted.after].map((text = "") =>
    exact && product && !isUnderstood(text, product) ? text : "",
  );
  const hasRules = offer && (offer.minimum > 0 || offer.multiple !== undefined);
  const isOffRule = hasRules && count?.gt(0) && (count.lt(offer.minimum) || !count.mod(offer.multiple ?? count).eq(0));
  const has = {
    absent: !product || (!product.isDamaged && offers.length === 0),
    damaged: product?.isDamaged,
    several: product?.namesakes || (offers.length > 1 && !hasUnknownTerms),
    unpriced: offer && !price,
    terms: hasUnknownTerms,
    quantity: !count,
    minimum: isOffRule,
    price: price && wanted.price && !isForeign && !theirs?.eq(price),
    currency: isForeign,
    // Words after a code mostly describe it. Words before it make a sentence, which may be "Do not send".
    words: before,
  };
  const checked: CheckedLine = withoutUndefined({
    line,
    code,
    name: product?.name,
    sku: (product?.sku !== code && !product?.namesakes && product?.sku) || undefined,
    namesakes: product?.namesakes?.slice(0, LISTED_PRICES),
    quantity: count?.toFixed(),
    written: count ? undefined : `${wanted.quantity} ${wanted.unit ?? ""}`.trim(),
    perPack: (!count && offer?.counts === "packs") || undefined,
    price,
    prices: has.several
      ? offers.slice(0, LISTED_PRICES).map((one) => (one.price ? `${eachOf(one)} ${one.price.unit}`.trim() : ""))
      : undefined,
    minimum: isOffRule && offer.minimum > 0 ? String(offer.minimum) : undefined,
    multiple: isOffRule ? offer.multiple : undefined,
    term: invalidTerm,
    maximum: maximum?.toString(),
    listPrice:
      has.price || isForeign ? [written, readNumber(written)?.unit ? "" : list?.currency].join(" ").trim() : undefined,
    words: [before, after].filter(Boolean).join(" … ") || undefined,
    mark: wanted.mark || undefined,
    amount: exact && paddedTo(Math.min(2, placesOf(price ?? "")), exact.toFixed()),
    unit: offer?.price?.unit || undefined,
    stock: product?.namesakes ? undefined : product?.stock,
    problems: (Object.keys(has) as (keyof typeof has)[]).filter((problem) => has[problem]),
  });
  return { line: checked, row: offers[0]?.row ?? product?.rows[0], theirs };
}

function eachOf({ price, priceUnit }: Offer): string {
  if (priceUnit === "1") return price?.value ?? "0";
  const each = new Big(price?.value ?? 0).div(priceUnit);
  return paddedTo(placesOf(price?.value ?? ""), each.toFixed());
}

/** Three boxes are not three pieces, and 500 g not 500 kg. */
function countOf({ quantity, unit = "" }: ListLine, product: Product | undefined): Big | undefined {
  const read = readQuantity(quantity);
  if (!read) return undefined;
  const { counts, priceUnit = "1" } = product?.offers[0] ?? {};
  if (counts) return says(read.unit || unit, "pack") === (counts === "packs") ? new Big(read.value) : undefined;
  const soldIn = priceUnit !== "1" && findPieceCount(product?.soldIn ?? "") ? "" : (product?.soldIn ?? "");
  // Where the catalogue has no units, a column of them tells only when it says how many: `dozen`, `box of 100`.
  const isMany = (/\d\d/.test(unit) || says(unit, "manyPieces")) && !(product && isUnderstood(unit, product));
  // Nothing is priced by the gram or the millilitre without saying so.
  const isSubunit = /^(m?g|[mc]l|[mc]m)$/.test(unit);
  const askedIn = read.unit || (soldIn || isMany || isSubunit ? unit : "");
  const isCounted = read.unit && product && isSameUnit(soldIn, "") && namesProduct(read.unit, product);
  return !askedIn || isCounted || isSameUnit(askedIn, soldIn) ? new Big(read.value) : undefined;
}

function isInOtherCurrency(written: string, listCurrency = "", ours = ""): boolean {
  const theirs = readNumber(written);
  const currency = theirs && (theirs.unit.split(/[ /]/).find(isCurrency) ?? listCurrency);
  return !!currency && isCurrency(ours) && !isSameCurrency(currency, ours);
}

/** A list may copy a price per 100 as the catalogue writes it, or write `1,250`. The reading nearest to ours is meant. */
function priceIn(written: string, offer: Offer): Big | undefined {
  const number = readNumber(written);
  if (number && !number.ambiguous && offer.priceUnit === "1") return new Big(number.value);
  const readings = number ? [settle(number, "."), settle(number, ",")].map((value) => new Big(value)) : [];
  const gap = (reading: Big): number => Math.abs(Math.log(reading.toNumber() / Number(eachOf(offer)))) || 0;
  return [...readings, ...readings.map((reading) => reading.div(offer.priceUnit))].sort((a, b) => gap(a) - gap(b))[0];
}

/** Whether a text only says again what the product's row says, or labels the code or the quantity. */
function isUnderstood(text: string, product: Product): boolean {
  if (!text) return true;
  const own = tokensOf(product.cells.join(" "));
  const isLabel = (word: string): boolean => says(word, "sku", "code", "quantity");
  return (
    !text.startsWith(">") &&
    tokensOf(text).every((word) => isSameUnit(word, "") || isLabel(word) || own.some((one) => isSameUnit(word, one)))
  );
}

/** In `2 drills`, the word is no unit. It still is in `500 g` of "Flour 500 g" and `200 screws` of "Box of 100 screws". */
function namesProduct(word: string, { name = "" }: Product): boolean {
  const own = tokensOf(name);
  return !says(word, "measuringUnit") && own.some((one, at) => isSameUnit(word, one) && !/^\d/.test(own[at - 1] ?? ""));
}

function tokensOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}
