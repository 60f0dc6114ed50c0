import { expect, test } from "vitest";
import { withOdsVisibility } from "../../../src/formats/workbook/sheetjs/ods-visibility.ts";
import { parseWithSheetJs } from "../../../src/formats/workbook/sheetjs/parse.ts";

test("SpreadsheetML gives what it hides, merges and adds up", () => {
  const cell = (value, attributes = "") => `<Cell ${attributes}><Data ss:Type="Number">${value}</Data></Cell>`;
  const [sheet] = parseWithSheetJs(`<?xml version="1.0"?>
    <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
    <Worksheet ss:Name="Parts"><Table><Column ss:Index="2" ss:Hidden="1"/>
    <Row>${cell(1)}${cell(7, 'ss:MergeDown="1"')}</Row>
    <Row ss:Hidden="1">${cell(2)}</Row>
    <Row>${cell(3, 'ss:Formula="=SUM(R[-2]C:R[-1]C)"')}</Row>
    </Table></Worksheet></Workbook>`);
  expect(sheet).toMatchObject({ hiddenColumns: [1], merges: [{ column: 1, firstRow: 0, lastRow: 1 }] });
  expect(JSON.parse(sheet.batches[0])).toMatchObject([
    { hidden: false },
    { hidden: true },
    { cells: [{ sums: true }] },
  ]);
});

test("the sheets, rows and columns that an ODS file hides are told", () => {
  const content = `<office:document-content>
    <style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
    <table:table table:name="Parts" table:style-name="ta2">
    <table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>
    <table:table-row table:number-rows-repeated="2"/><table:table-row table:visibility="filter"/><table:table-row/>
    </table:table></office:document-content>`;
  const batches = () => [[0, 2, 3].map((index) => ({ index }))];
  const [grid] = withOdsVisibility([{ name: "Parts", batches }], Buffer.from(content));
  const rows = [...grid.batches()].flat().map(({ hidden }) => hidden);
  expect([grid.hidden, grid.hiddenColumns(), rows]).toEqual([true, [2], [false, true, false]]);
});
