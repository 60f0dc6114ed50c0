import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { read } from "../read.ts";

const twice = (element) => [1, 2].map((n) => element.replaceAll("#", n)).join("\n");

test.each([
  [
    "Google Merchant RSS",
    `<rss xmlns:g="urn:g"><channel><title>Shop</title>${twice(
      "<item><g:id>A-#</g:id><g:shipping><g:country>FR</g:country><g:price>4 EUR</g:price></g:shipping><g:price>9 EUR</g:price></item>",
    )}</channel></rss>`,
    { id: "A-2", country: "FR", "shipping.price": "4 EUR", price: "9 EUR" },
  ],
  [
    "Atom",
    `\n\n<?xml version="1.0"?><feed xmlns="urn:a" xmlns:g="urn:g"><link rel="self" href="x"/>${twice(
      '<entry><g:id>A-#</g:id><title>Nut</title><g:title>Hex nut</g:title><link href="y"/></entry>',
    )}</feed>`,
    { id: "A-2", title: "Nut", "g.title": "Hex nut", href: "y" },
  ],
  [
    "BMEcat",
    `<!DOCTYPE BMECAT SYSTEM "bmecat.dtd"><BMECAT><HEADER><CATALOG><LANGUAGE>deu</LANGUAGE><CATALOG_ID>1</CATALOG_ID></CATALOG></HEADER><T_NEW_CATALOG>${twice(
      '<ARTICLE mode="new"><SUPPLIER_AID>A-#</SUPPLIER_AID><ARTICLE_DETAILS><EAN>40#</EAN></ARTICLE_DETAILS></ARTICLE>',
    )}${"<MAP><ART_ID>A-1</ART_ID></MAP>".repeat(5)}</T_NEW_CATALOG></BMECAT>`,
    { mode: "new", SUPPLIER_AID: "A-2", EAN: "402" },
  ],
  [
    "YML",
    `<yml_catalog><shop><categories>${'<category id="1">Tools</category>'.repeat(5)}</categories><offers>${twice(
      '<offer id="A-#"><picture>a</picture><picture>b</picture><price currency="RUB">9</price></offer>',
    )}</offers></shop></yml_catalog>`,
    { id: "A-2", picture: "a, b", currency: "RUB", price: "9" },
  ],
  [
    "Heureka",
    `<SHOP>${twice("<SHOPITEM><ITEM_ID>A-#</ITEM_ID><PRODUCT>Caf&eacute; &amp; tea</PRODUCT><NOTE>Very <b>strong</b> glue</NOTE></SHOPITEM>")}</SHOP>`,
    { ITEM_ID: "A-2", PRODUCT: "Café & tea", NOTE: "Very strong glue" },
  ],
  [
    "PrestaShop",
    `<prestashop><products>${twice(
      '<product><id><![CDATA[#]]></id><name><language id="1"><![CDATA[<Nut>]]></language></name><slug><language id="1">nut</language></slug></product>',
    )}</products></prestashop>`,
    { id: "2", "name.language.id": "1", "name.language": "<Nut>", "slug.language.id": "1", "slug.language": "nut" },
  ],
  [
    "a wrapper with attributes",
    `<a><products page="1" of="1">${twice('<row ref="A-#"/>')}</products></a>`,
    { ref: "A-2" },
  ],
  [
    "records whose images are items",
    `<data>${twice('<row><id>#</id><name>Nut</name><images><item src="a"/><item src="b"/></images></row>')}</data>`,
    { id: "2", name: "Nut", src: "a, b" },
  ],
  ["attributes alone", `<data>${twice('<row ref="A-#" qty="3"/>')}</data>`, { ref: "A-2", qty: "3" }],
  [
    "products whose categories have codes",
    `<data>${twice("<product><id>#</id><tag><code>a</code></tag><tag><code>b</code></tag></product>")}</data>`,
    { id: "2", code: "a, b" },
  ],
])("in %s, each product is a row", async (_, feed, second) => {
  const { records } = await read(feed);
  expect([records.length, records[1]]).toEqual([2, second]);
});

test.each([
  ["variants", "<product><name>Tee</name><sizes>$</sizes></product>", "<size><sku>T-#</sku></size>"],
  ["products in a category", '<category name="Tee">$</category>', "<product><id>T-#</id></product>"],
])("%s are rows, with their parent's fields", async (_, parent, child) => {
  const parents = [parent.replace("$", twice(child)), parent.replace("$", child.replace("#", 3))];
  const { rows } = await read(`<shop>${parents.join("")}</shop>`);
  expect(rows.map(({ cells, repeated }) => [...cells, repeated])).toEqual([
    ["Tee", "T-1", undefined],
    ["Tee", "T-2", [0]],
    ["Tee", "T-3", undefined],
  ]);
});

test("a feed of one product has one row, on its line", async () => {
  const feed = "\n<rss><channel><title>Shop</title>\n<item><id>A-1</id><price>2</price></item></channel></rss>";
  expect((await read(feed)).rows).toEqual([{ line: 3, cells: ["A-1", "2"] }]);
});

test("another list is offered, even after a long one, and can be chosen", async () => {
  const feed = `<shop>${"<item><id>A-1</id></item>".repeat(9000)}<brands>${twice('<brand id="#">Acme</brand>')}</brands></shop>`;
  const brands = [1, 2].map((id) => ({ id: `${id}`, brand: "Acme" }));
  expect(await read(feed)).toMatchObject({ sheet: "item", unread: ["brands.brand"], others: [{ records: brands }] });
  expect((await read(feed, { sheet: "brand" })).records).toEqual(brands);
});

test.each([
  ["ISO-8859-2", "iso-8859-2", "Śruba"],
  ["KOI8-R", "koi8-r", "Гайка"],
  ["ISO-8859-1", "windows-1252", "œil 3 €"],
  ["ISO-8859-1", "utf-8", "Écrou"],
  ["UTF-16", "utf-16", "Écrou"],
])("a feed that declares %s and is in %s is decoded", async (declared, actual, name) => {
  const feed = `<?xml version="1.0" encoding="${declared}"?><a>${twice(`<b><name>${name}</name></b>`)}</a>`;
  expect((await read(iconv.encode(feed, actual))).records[0]).toEqual({ name });
});
