// The document-level amounts of a UBL or CII invoice. They are outside the list of lines that the XML reader returns.

import type { TextFile } from "../../formats/text-file.ts";
import { streamXml, type XmlListener } from "../../formats/xml/events.ts";
import { withoutUndefined } from "../../query/fields.ts";
import type { ListDetails } from "../../query/query.ts";

type AmountRole = "line" | "allowance" | "charge" | "tax" | "prepaid" | "rounding" | "net" | "gross" | "payable";

interface Amount {
  role: AmountRole;
  text: string;
  currency?: string;
  line: number;
}

export type InvoiceTotals = Amount[];

const UBL_TOTALS = "LegalMonetaryTotal";
const CII_TOTALS = "SpecifiedTradeSettlementHeaderMonetarySummation";

/** By the end of an element's path, without namespace prefixes. */
const AMOUNT_ROLES: Record<string, AmountRole> = {
  "InvoiceLine/LineExtensionAmount": "line",
  "CreditNoteLine/LineExtensionAmount": "line",
  "Invoice/TaxTotal/TaxAmount": "tax",
  "CreditNote/TaxTotal/TaxAmount": "tax",
  [`${UBL_TOTALS}/AllowanceTotalAmount`]: "allowance",
  [`${UBL_TOTALS}/ChargeTotalAmount`]: "charge",
  [`${UBL_TOTALS}/PrepaidAmount`]: "prepaid",
  [`${UBL_TOTALS}/PayableRoundingAmount`]: "rounding",
  [`${UBL_TOTALS}/TaxExclusiveAmount`]: "net",
  [`${UBL_TOTALS}/TaxInclusiveAmount`]: "gross",
  [`${UBL_TOTALS}/PayableAmount`]: "payable",
  "SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount": "line",
  [`${CII_TOTALS}/AllowanceTotalAmount`]: "allowance",
  [`${CII_TOTALS}/ChargeTotalAmount`]: "charge",
  [`${CII_TOTALS}/TaxTotalAmount`]: "tax",
  [`${CII_TOTALS}/TotalPrepaidAmount`]: "prepaid",
  [`${CII_TOTALS}/RoundingAmount`]: "rounding",
  [`${CII_TOTALS}/TaxBasisTotalAmount`]: "net",
  [`${CII_TOTALS}/GrandTotalAmount`]: "gross",
  [`${CII_TOTALS}/DuePayableAmount`]: "payable",
};

/** Each of the amounts is rounded to the cent. */
const ROUNDING_TOLERANCE = 0.0101;

/** Undefined for an XML file that has no payable total. */
export function readInvoiceTotals(file: TextFile): InvoiceTotals | undefined {
  const amounts: Amount[] = [];
  const openElements: { name: string; currency?: string; line: number }[] = [];
  const listener: XmlListener = {
    open: (name, { currencyID }, line) =>
      void openElements.push({ name: name.replace(/.*:/, ""), currency: currencyID, line }),
    close(text) {
      const names = openElements.map(({ name }) => name);
      const { currency, line = 0 } = openElements.pop() ?? {};
      const role = AMOUNT_ROLES[names.slice(-2).join("/")] ?? AMOUNT_ROLES[names.slice(-3).join("/")];
      if (role && names.length > 1) amounts.push({ role, text, currency, line });
    },
  };
  const parser = streamXml(listener, file);
  for (const text of file.preview()) parser.write(text);
  parser.end();
  return amounts.some(({ role }) => role === "payable") ? amounts : undefined;
}

/**
 * The payable total, if it is not the sum of the lines with the invoice's own allowances, charges, tax, prepayment and
 * rounding. `computedLineAmounts` stand in for the lines' totals when the invoice gives none.
 */
export function findWrongPayableTotal(
  amounts: InvoiceTotals,
  computedLineAmounts: number[],
): ListDetails["wrongTotal"] {
  const payable = amounts.find(({ role }) => role === "payable");
  if (!payable) return undefined;
  // The tax may be given a second time, in the seller's accounting currency.
  const getValues = (role: AmountRole): number[] =>
    amounts
      .filter(
        (amount) =>
          amount.role === role && (amount.currency ?? payable.currency) === (payable.currency ?? amount.currency),
      )
      .map(({ text }) => Number(text));
  const getValue = (role: AmountRole): number => getValues(role)[0] ?? 0;
  const lineAmounts = getValues("line").length > 0 ? getValues("line") : computedLineAmounts;
  const lineSum = lineAmounts.reduce((sum, amount) => sum + (amount || 0), 0);
  const hasNetAndGross = getValues("net").length > 0 && getValues("gross").length > 0;
  const [tax = hasNetAndGross ? getValue("gross") - getValue("net") : 0] = getValues("tax");
  const expected =
    lineSum - getValue("allowance") + getValue("charge") + tax - getValue("prepaid") + getValue("rounding");
  if (Math.abs(expected - Number(payable.text)) <= ROUNDING_TOLERANCE) return undefined;
  return withoutUndefined({
    line: payable.line,
    written: payable.text,
    sum: lineSum.toFixed(2),
    expected: expected.toFixed(2) === lineSum.toFixed(2) || Number.isNaN(expected) ? undefined : expected.toFixed(2),
  });
}
