import { expect, test } from "vitest";
import { numberShower } from "../../../src/formats/workbook/cell.ts";
import { readValue } from "../../../src/values/cell-value.ts";

test.each([
  [12.5, "General", "12.5", "12.5"],
  [12.5, "0.00", "12.50", "12.50"],
  [0.1 + 0.2, "General", "0.3", "0.3"],
  [4006381333931, "General", "4006381333931", undefined],
  [1e-7, "General", "0.0000001", "0.0000001"],
  [1.25, "0.000", "1.250", "1.250"],
  [1.125, "General", "1.125", "1.125"],
  [1.005, "0.00", "1.01", "1.005"],
  [42, "00000", "00042", "42"],
  [0.055, "0.0%", "5.5%", "5.5"],
  [2, 'General" kg"', "2 kg", "2"],
  [1234.5, "[$-40C]#,##0.00", "1,234.50", "1234.5"],
  [1234.5, "#,##0.00 [$€-40C]", "1,234.50 €", "1234.5"],
  [5000, "[$HUF] #,##0", "HUF 5,000", "5000"],
  [45366, "[$-40C]d mmmm yyyy", "15 mars 2024", "2024-03-15"],
  [45366, "m/d/yyyy", "2024-03-15", "2024-03-15"],
  [1.5, "[h]:mm", "36:00", undefined],
  [3, '0.0"', "3", undefined],
])("%d in the format %s is shown as %s", (value, format, text, stored) => {
  expect(numberShower(false)(value, format)).toEqual({ text, stored });
});

test.each([
  [25000, '#,##0,"k"', ""],
  [300, '#,##0,"k"', ""],
  [0, '#,##0,"k"', ""],
  [2500000, '#,##0,"k"', ""],
  [2500000, '"$"0.0,,"M"', "$"],
  [25000, '0," k€"', "€"],
  [2500, '#,##0" kg"', "kg"],
  [0.4, '0" kg"', "kg"],
])("%d in the format %s is that many %j", (value, format, unit) => {
  const { text, stored } = numberShower(false)(value, format);
  expect(readValue(text, stored).number).toMatchObject({ value: String(value), unit });
});

test("dates may count from 1904", () => {
  expect(numberShower(true)(43904, "dd/mm/yyyy")).toEqual({ text: "15/03/2024", stored: "2024-03-15" });
});
