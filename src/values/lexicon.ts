/**
 * What columns, sheets and lists are called. It is plain data, and may grow freely.
 *
 * Terms are parted by commas, and compared without case, accents or punctuation. A term is a word or a phrase, and
 * the longest phrase wins: `stock code` is no stock. In a word, `*` stands for any letters. Chinese, Japanese, Korean and
 * Thai terms match anywhere. A term may have several senses, and then the cells decide.
 */
export const LEXICON = {
  /** A product's own code, with no other word needed. */
  sku: `*sku, seller assigned id, sellers item identification, skus, ugs, plu, pzn, pn, p n,
    artnr, artno, artnum, art n, *artikelnr, *artikelnummer, *artikelcode, bestellnr, bestellnummer, matnr,
    materialnummer, sachnummer, teilenummer, produktnummer, supplier aid, supplier pid, itemcode, itemid, itemno,
    itemnumber, partno, partnumber, productcode, productid, stockcode, stock code, stock no, stock number, stock id,
    cat no, catalog no, catalog number, catalogue no, catalogue number, order code, codart*, codprod*, clave, varenr,
    varenummer, tuotenro, tuotenumero, tuotekoodi, indeks, symbol, cikkszam, stok kodu, sifra, артикул*, арт, מקט, מק ט,
    mã hàng, mã sp, mã sản phẩm, mã vật tư, 货号, 貨號, 料号, 料號, 品号, 品號, 款号, 品番, 품번`,
  code: `*code, codes, ref, refs, reference, referenz, referencia, referentie, referinta, rif, riferimento,
    cod, codigo*, codice, codi, cd, kod, kode, kodu, kodas, kood, koodi, tunnus, κωδικ*, код, шифр,
    كود, الكود, رمز, الرمز, קוד, mã, รหัส, 编码, 編碼, 编号, 編號, 代码, 代碼, コード, 코드`,
  id: "id, uid, uuid, uniqueid, identifier, identifiant, identificador, key, ид",
  /** Alone, it may as well number the rows. */
  number: "no, nr, nro, n, num, number, *nummer, numero, numer, nomor, cislo, szam, broj, номер, رقم, מספר, 番号, 번호",
  barcode: `ean*, *ean, gtin*, upc*, isbn*, jan, cip, gencod*, *barcod*, bar code, barkod*, barre, barres, *barras, barra,
    a barre, cod de bare, codbar*, strichcode, streckkod, strekkode, stregkode, viivakoodi, kreskowy, carovy, vonalkod,
    штрих*, баркод, باركود, الباركود, ברקוד, mã vạch, บาร์โค้ด, 条码, 条形码, 條碼, バーコード, 바코드`,
  /** A maker's or a distributor's code. */
  model: "mpn, oem, oe, asin, lcsc, dk, model, modell, modele, modelo, modello, malli, модель, 型号, 型號, 型番, 모델",
  maker: `manufactur*, mfr, mfg, maker, supplier*, vendor*, distributor, hersteller*, lieferant*, fabricant*, fourn,
    fournisseur*, proveedor*, prov, fornecedor*, fornitore, produttore, fabrikant*, leverancier*, leverant*, leverand*,
    produsent*, valmistaja*, myyja, producent*, dostawc*, vyrobc*, dodavatel*, gyarto*, furnizor*, uretici, tedarikci,
    производител*, поставщик*, виробник*, постачальник*, المورد, ספק, יצרן, nhà cung cấp, 厂家, 厂商, 供应商, 制造商,
    メーカー, 仕入先, 제조사`,
  product: `product, products, item, items, shopitem, article, articles, art, part, parts, piece, pieces, goods, material,
    offer, offers, artikel, artikl*, produkt*, produit*, producto*, producten, produto*, prodott*, produs*, produk, prod,
    articulo*, articol*, artigo*, mercadoria, medicament*, vara, vare, tuote, towar*, zbozi, tovar*, termek*, cikk,
    proizvod, urun*, malzeme, barang, προιον*, ειδος, товар*, продукт*, продукция, номенклатур*, изделие, стока,
    предложение, صنف, الصنف, منتج, المنتج, מוצר, פריט, sản phẩm, hàng hóa, mặt hàng, สินค้า, 商品, 产品, 產品, 物料, 货品,
    製品, 品目, 상품, 제품, 품목`,
  catalog: "catalog, catalogue, catalogo, katalog, skus, каталог",
  /** The lines of an order or an invoice, as UBL and CII call them. */
  line: "invoice line, order line, credit note line, included supply chain trade line item",
  name: `name, productname, itemname, artikelname, produktname, title, titel, *bezeichnung*, bez, benennung, kurztext,
    artikeltext*, nom, titre, libelle*, lib, designation*, intitule, denomination, nombre, titulo, denominacion, nome,
    designacao, denominazione, titolo, *naam, *namn, benamning, *navn, *nimi, nimike, otsikko, nimetus, pavadinimas,
    nazwa, nazev, nazov, naziv, nev, termeknev, megnevezes, denumire*, nume, ad, adi, isim, ismi, nama, ονομα*,
    наименование, название, назва, найменування, имя, име, اسم, الاسم, שם, tên, ชื่อ, 名称, 名稱, 品名, 商品名, 製品名,
    名前, 品目名, 상품명, 제품명, 품명, 품목명`,
  description: `desc, descr*, particulars, label, text, texto, teksti, *beschreibung, *omschrijving, beschrijving, beskriv*,
    detalle, concepto, objet, kuvaus, opis, popis, leiras, aciklama, tanim*, deskripsi, uraian, περιγραφη, описание, опис,
    الوصف, البيان, תיאור, תאור, mô tả, รายการ, รายละเอียด, 描述, 説明, 설명`,
  /** What the rows of one product share in a shop's export. */
  handle: "handle, handleid, slug, identificador de url",
  variant: `variant*, variation*, variac*, variaz*, declinaison*, combination*, skus, sizes, offers, children,
    вариант*, вариаци*`,
  option:
    "option*, opcion*, opzion*, opcao, optie*, attribute, attribut*, atribut*, atrybut*, eigenschaft*, modifier*, атрибут*",
  picture: "image*, img*, photo*, picture*, media, bild*, foto*, kuva, изображени*",
  parent: "parent*, ubergeordnet*, superior, padre, pai, genitore, hoofd*, nadrzedny, overordnad, emo, родител*",
  /** Other products, or other records. */
  relation: `related, associated, crosssell, accessor*, accessoire*, accesorio*, zubehor, replace*, remplac*, supersed*, nachfolger, ersatz, fits,
    compatible, alternative*, substitut*, upsell*, up sells, cross sells, component, components, componente, bundle*, ids,
    primary product, аналог*`,
  /** Something else than the product: its code is not the key, and its name is not the product's. */
  other: `categor*, categ, category, *kategori*, cat, subcategor*, group*, *gruppe*, grupo, grupa, gruppo, *groep, ryhma, kelompok, famil*,
    fam, gru, rayon, rubro, linea, class*, type, tipo, typ, grupo, brand*, marque*, marca*, marka, marke, merk, collection*,
    department, section, tag, tags, file*, url, link, seo, meta,
    color, colour, couleur, farbe, size, taille, talla, koko, hs, hsn, ncm, cest, cfop, customs, currenc*, devises, tariff, zoll*, country,
    store*, shop, site, warehouse*, depot, deposito, almacen, magasin, lagerort, skladu, location*, emplacement, bin,
    shelf, rack, customer, client*, kunde*, user, account, company, order, order id, order no, order number, invoice, shipment, batch, lot, lote, lotto, charge,
    serial, status, statut, shipping, deliver*, old, footprint, package, note, notes, comment*, remark*, категор*,
    групп*, бренд, раздел, тн вэд, партия, 分类, 类别, 品牌, 仓库, 库位, 备注, 分類, カテゴリ, ブランド, カラー, サイズ, ロット,
    倉庫, 備考, 분류`,
  sizeOrColour: "size, sizes, taille, talla, koko, color, colour, couleur, farbe, カラー, サイズ",
  /** What a product may have a row for each of: a place, a batch, a customer, a document or a day. */
  occasion: `store*, shop, site, warehouse*, depot, deposito, almacen, magasin, lagerort, skladu, location*, emplacement,
    plant, werk, centro, entrepot, magazzino, filiale, branch, tienda, sucursal, language, langue, sprache,
    bin, shelf, rack, country, customer, client*, kunde*, order, order id, order no, order number, invoice, shipment,
    batch, lot, lote, lotto, charge, serial, date, datum, fecha, data, currency, партия, дата, 仓库, 库位, ロット, 倉庫`,
  note: "note, notes, comment*, remark*, bemerkung*, remarque*, observ*, notiz*, opmerking*, примечани*, 备注, 備考",
  date: "date, datum, fecha, data, day, week, month, jour, semaine, mois, monat, дата, 日期, 日付",
  /** The dates that a stock level has: an expiry, or the day of a count. */
  stockDate: `expir*, exp, best before, use by, sell by, shelf life, bb, bbd, bbe, dlc, dluo, ddm, peremption, mhd, ablauf*, haltbar*, verfall*, caduc*,
    venc*, validade, scadenza, tht, годност*, count, counted, stocktake, inventory, inventaire, inventur*, inventario,
    comptage, gezahlt, as of, asof, snapshot`,
  position: `pos, position, row, line, index, idx, seq, sequen*, rank*, sort*, unnamed, s no, sr no, sl no, sno, s n, sn, sr,
    lfd*, lp, l p, nr crt, sor, sira*, stt, ordre, page, п п, пп, з п, ลำดับ, 序号, 序號, 項番, 순번, 연번`,

  price: `*price,  prices, charge amount, price per, preis pro, preis je, prix pour, precio por, prezzo per, prijs per, price*, cents, msrp, rrp, srp, mrp, m r p, retail, wholesale, rate, *preis*, vk, uvp, evp, prix, tarif,
    tarifs, tarifa, pu, p u, puht, puttc, pv, pvht, pvttc, pvc, ppc, precio*, pvp*, venta, mayoreo, menudeo, preco*,
    venda, valor unitario, vlr unit, prezz*, listino, *prijs*, *pris, pris*, *hinta, cena, ceny, cene, cijena, ár, ara, netto ar, brutto ar, eladasi ar,
    *egysegar, pret, pretul, *fiyat*, harga, hind, kaina, verd, τιμη*, цена*, цены, ціна, розн*, опт, оптов*, ррц, прайс,
    стоимость, سعر, السعر, מחיר, giá, ราคา, 价, 價, 価格, 単価, 定価, 売価, 上代, 値段, 가격, 단가, 판매가`,
  cost: `cost, costs, unitcost, purchase, buying, buy price, landed price, supplier price, vendor price,
    ek, ekpreis, einkauf*, cout, achat, pa, costo*, coste, custo, compra,
    acquisto, inkoop*, koszt, zakupu, nakup*, maliyet, alis, hpp, beli, себестоимость, закуп*, تكلفة, التكلفة, עלות,
    giá vốn, giá nhập, ต้นทุน, 成本, 进价, 原価, 仕入, 원가`,
  /** Money, but not for one of the product: a line's total, or a stock's value. */
  amount: `amount*, amount cents, value cents, value, val, ext, extended, extension, *betrag, *wert, gesamtpreis, montant*, valeur, importe, importo,
    valor, valore, bedrag, waarde, belopp, belop, utvidet, wartosc, tutar, сумма, сума, 金额, 金額, 总价, 總價, 금액`,
  currency: `eur, euro, euros, usd, gbp, chf, cad, aud, jpy, cny, rmb, inr, pln, czk, huf, ron, sek, nok, dkk, rub, uah,
    zl, kc, kr, ht, ttc, руб, грн, 円, 元`,
  /** A price in hundredths of its currency. */
  cents: "cents, centimes, centavos, centesimi, pence",
  /** How many pieces a price is for. */
  priceUnit: `per, price per, price unit, price units, pricing unit, price uom, pricing uom, price quantity, price qty, price basis, price base, base quantity,
    basis quantity, preiseinheit, pe, preismenge, preisbasis, preis pro, preis je, preis per, prix pour, prix par,
    unite de prix, precio por, unidad de precio, prezzo per, unita di prezzo, prijs per, prijseenheid, prisenhet, pris per`,
  tax: `tax, taxes, tax rate, vat rate, gst rate, vat, gst, tva, iva, mwst, ust, steuer*, btw, moms, mva, alv, dph, afa, kdv, ppn, ндс, пдв, 税`,
  discount:
    "discount*, disc, off, nachlass, skonto, allowance, rabat*, remise*, descuento*, dto, desconto, sconto, korting, скидк*, 折扣, 値引",
  /** Says that a figure, whatever else it is called, is not what one of the product sells for. */
  notPrice: `ext, extended, extension, utvidet, gesamtpreis, compare, old*, previous, ancien, anterior, alt*, was, change, diff*, roznica, impact*, margin, marge, margen,
    markup, profit, shipping, freight, deliver*, versand*, livraison, envio, break, portion, litrahinta, grundpreis*,
    unite de mesure, per kg, per litre, per liter, au kg, au kilo, au litre, exchange, tax rate, vat rate, gst rate,
    tax cents, surcharge*, fee, fees, deposit, levy, supplement*, *zuschlag, aufschlag, aufpreis, pfand*, *gebuhr,
    consigne, frais, recargo, toeslag, statiegeld, стар*, наценк*`,

  stock: `stock*, *stock, stk, sto, inventory, on hand, onhand, qoh, soh, available, avail, availability, unrestricted,
    balance, closing, *bestand, bestande, lager, verfugbar*, vorrat, frei verwendbar, dispo, disponib*, disponivel,
    existencia*, exist, inventario, libre utilizacion, estoque, utilizacao livre, saldo, giacenz*, esistenza, possesso,
    *voorraad*, beschikbaar, lagersaldo, *beholdning, tilgjengelig, tillganglig*, varasto*, stan, stany, dostepn*, sklad,
    skladem, zasoba, *keszlet, stoc, zaliha, stanje, stok, mevcut, persediaan, sisa, αποθεμα, остат*, наличи*, наличност,
    склад, складе, складах, залиш*, наявн*, مخزون, المخزون, رصيد, الرصيد, מלאי, tồn kho, tồn cuối, คงเหลือ, สต็อก, 库存, 庫存,
    结存, 在庫, 재고`,
  /** The stock only when no other word says what is counted. */
  quantity: `qty, quantit*, quant, stuckzahl, qnt, qnty, count, *menge, anzahl, anz, qte, qt, nombre, nb, nbre, cantidad*, cant,
    quantidade, qtd, qtde, qta, q ta, q ty, aantal, antal, antall, maara, kpl, ilosc, mnozstvi, pocet, mennyiseg, db,
    cantitate, kolicina, miktar*, adet, jumlah, ποσοτητα, количество, кол во, колво, кількість, كمية, الكمية, כמות,
    số lượng, จำนวน, 数量, 數量, 件数, 個数, 수량`,
  minimum:
    "min, mini, minim*, minst*, mindest*, from, ab, des, a partir de, desde, da, vanaf, od, от, мин*, 最低, 最小",
  /** The most that can be ordered at a price, beside a word for a quantity. */
  maximum: "max*, upper, to, bis, jusqu a, hasta, fino a, tot, до, 最大, 上限",
  /** The least that can be ordered at a price, with no other word needed. */
  priceBreak: `moq, break, breaks, price break, tier, lower bound, staffel*, mengenstaffel, abmenge, mindestmenge,
    mindestbestellmenge, mindestabnahme*, palier, minimumafname, minimale afname, minimum de commande, pedido minimo, ordine minimo, 起订量`,
  /** As a whole name, the quantity at which a price begins. */
  startingAt: "from, ab, vanaf, desde, a partir de, a partire da",
  multiple: `multiple*, mult, multiplo, increment*, interval, step, vielfach*, bestellschritt*, abnahmeintervall, *veelvoud,
    кратн*`,
  ordered: `order, ordered, uom po, reorder, buy, shipped, delivered, geliefert, livre, ordinare, da ordinare, pedir, needed, required, wanted, invoiced, billed, credited, bestell*, benotigt, command*, pedido,
    pedida, ordine, ordinata, besteld, заказ*`,
  designator: "designator*, refdes, ref des, references, reference s, repere*, bezeichner, designador*, 位号",
  /** The columns of a bill of materials that say which parts are left off the board, and which are on it. */
  doNotFit: `dnp, dnf, dni, dnm, nopop, nofit, no fit, no pop, do not populate, do not fit, do not place, do not install,
    do not mount, do not stuff, not fitted, not populated, exclude from bom, excluded from bom, nicht bestucken,
    nicht bestuckt, unbestuckt, non monte, ne pas monter, 不贴, 未実装`,
  fitted: "fit, fitted, populate, populated, mount, mounted, installed, bestucken, bestuckt, bestuckung, monte",
  negative: "no, n, false, 0, non, nein, nee, not, faux, falsch, нет",
  level: "level, lvl, indent*, ebene, stufe, niveau, nivel, livello, poziom, уровень, 层级, 階層",
  numberWord: `two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, dozen, hundred, deux, trois, quatre,
    cinq, huit, dix, douze, vingt, douzaine, zwei, drei, vier, funf, sechs, zehn, twee, drie, dos, tres, cuatro, cinco, diez, quattro`,
  pack: `pack*, pkg, pkt, ctn, conditionnement, box, boxes, boite*, paquet*, case, cases, carton*, crtn, bag, bags, reel, reels, ve, vpe, verpack*, colis*, lot de, caja, caixa, embal*, confezion*, paczk*, paczce,
    opak*, baleni, koli, pallet*, palet*, упак*, короб*, 入数, 装箱`,
  /** Says that a quantity is not what is there to be sold. */
  notStock: `max*, melde*, reorder*, safety, low, bajo, alert*, seuil, threshold, limit, critic*, securite,
    seguridad, optim*, ideal, target, per, par, por, backorder*, sold, sales, used, vendu*, vendid*, reserv*,
    reserve client, reserves client, reservation client, customer reserved, incoming, outgoing, arrival, recevoir, forecast*, expected,
    previs*, prevu*, committed, allocated, transit*, block*, bloq*, gesperrt, out of, not, non, nao, days, макс*,
    резерв*, 最大, 安全, 上限, 下限`,
  /** Figures that are never a code. */
  measure: `weight, grams, width, height, length, depth, diamet*, volume, vol, size, year, rating, reviews, gewicht, breite,
    hohe, lange, poids, largeur, hauteur, longueur, profondeur, epaisseur, annee, peso, ancho, alto, largo, altura,
    largura, comprimento, lunghezza, larghezza, altezza, lengte, breedte, hoogte, vikt, paino, vuosi, waga, dlugosc,
    szerokosc, wysokosc, glebokosc, ebat, длина, ширина, высота, вес, масса, объем, 重量, 年份`,
  unit: `unit, funit, units, uf, uom, uom po, uo m, um, unite, unidad, unidade, unita, *einheit, me, eenheid, enhet, jednostka, jm, mj, yks,
    birim, satuan, quantity type, qty type, ед, *единица, 单位, 單位, 単位`,
  /** Says that a number is neither money nor a quantity. */
  notFigure: `date, datum, fecha, data, updated, time, status, type, tipo, flag, policy, track*, manage*, enable*, config*,
    notify, show, display, is, has, taux, tx, factor, percent*, pct, currency, devise, moneda, wahrung, waluta, group*, *gruppe,
    grupo, class, category, account, location, дата, валюта, 区分`,

  /** Units that measure, and units that count. */
  measuringUnit: `kg, g, mg, t, l, ml, cl, dl, m, cm, mm, km, lb, lbs, oz, ft, gal, ltr, ltrs, gram*, kilo*, litre*, liter*, metre*,
    meter*, кг, г, л, мл, м, 米`,
  manyPieces: "dozen*, doz, dz, dzn, douzaine*, dutzend, docena*, dozzin*, dozijn, gro, cen, mil",
  perHundred: "hundred, au cent, le cent, hundert, honderd",
  perThousand: "thousand, au mille, le mille, millar, tausend, duizend",
  countingUnit: "box, pack, set, pair, roll, rolls, 箱",
  /** Pieces when alone, but something else beside another word for a piece: `kpl` is a set beside `szt`. */
  ownPiece: "kpl, 件, 本, 枚",
  piece: `x, unidad, unidades, pezzo, peca, pecas, stuk, pc, pcs, c 62, h 87, pezzi, piezas, stuks, pce, pces, piece, pieces, ea, each, u, un, unit, units, unite, unites, nos, st, stk, stuck, pz, ud,
    uds, szt, ks, kpl, db, buc, adet, шт, 個, 个, 件, 本, 枚`,
  /** What stands in the place of a figure. */
  remark:
    "poa, tbd, tba, tbc, ask, call, on request, sur demande, sur devis, auf anfrage, consultar, n a, n c, по запросу",
  /** The label of a row that adds up others. */
  total: `total, totals, subtotal, subtotals, sum, average, summe, gesamt*, *summe, totaux, somme, moyenne, totale, totales,
    totaal, subtotaal, totalt, summa, suma, i alt, yhteensä, yht, razem, ogółem, celkem, spolu, összesen, ukupno, toplam,
    jumlah, σύνολο, итог*, всего, разом, всього, общо, المجموع, الاجمالي, סהכ, סה כ, tổng, tổng cộng, รวม, 合计, 合計,
    总计, 總計, 小计, 小計, 総計, 総合計, 計, 합계, 소계, carried forward, brought forward, übertrag, à reporter, riporto,
    suma y sigue, regeltotaal`,
  /** The last figure of an invoice. */
  due: `amount due, balance due, to pay, payable, a payer, te betalen, rechnungsbetrag, zahlbetrag, zu zahlen, a pagar,
    da pagare`,
  /** Words that add nothing to a total or to a quantity. */
  filler: `seller, grand, sub, sous, general, generale, geral, genel, besar, net, gross, netto, brutto, current, actuel*, actual, atual,
    aktuell*, in, en, of, de, del, du, do, di, au, intern, internal, interne, interno, interna, incl, excl, ht, ttc, общий,
    incl deposit, excl deposit, inkl pfand, exkl pfand, ohne pfand, incl fees, excl fees, incl surcharge, hors consigne`,
  /** The fields of a name and value pair, beside the words for a name and for a unit. */
  pairName: "key, code, fname, label, param, paramid, attribute, property, trait type",
  pairValue: "value, values, val, fvalue, valeur, valor, valore, wert, значение",
  /** A table with such a column lists things to buy, so its quantities are no stock. */
  order: `bom, footprint, dk, digikey, digi key, mouser, lcsc, farnell, ext, extended, utvidet, subtotal,
    order id, order no, order number, invoice, auftrag*, rechnung*, beleg*, facture, bestellung`,
};
