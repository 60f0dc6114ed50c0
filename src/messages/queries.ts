import { LIMITS } from "../limits.ts";
import type { QueryFault } from "../query/fault.ts";
import { quoted, quotedList } from "../text/printable.ts";
import * as formats from "./formats.ts";
import type { Wording } from "./grammar.ts";

interface QueryMessages {
  queryFaults: Wording<QueryFault>;
  cutToFit: string;
}

const FUNCTIONS = {
  round: "round(x,2)",
  len: "len(x)",
  year: "year(d)",
  month: "month(d)",
  band: "band(x,30,50)",
  over: "sum(x), avg(x), min(x), max(x), count(), sum(x by sku)",
};

export const en: QueryMessages = {
  queryFaults: {
    badArguments: ({ problems }) => `Invalid arguments: ${problems}.`,
    badFormula: ({ formula, at, expected }) =>
      `The formula ${quoted(formula)} needs ${expected === "operand" ? "a column or a number" : expected === "operator" ? "one of + - * /" : `a closing ${expected}`} at character ${at + 1}. Put a name that is not one plain word in brackets: price-[unit cost].`,
    unknownInFormula: ({ formula, name, at, near }) =>
      `No column is named ${quoted(name)}, at character ${at + 1} of ${quoted(formula)}. Nearest: ${quotedList(near)}. In a formula, a name that is not one plain word goes in brackets.`,
    textInFormula: ({ formula, column }) =>
      `Column ${quoted(column)} does not hold numbers, so ${quoted(formula)} cannot be computed. Choose a column of numbers.`,
    twoCurrencies: ({ columns, currencies }) =>
      `${columns.map(quoted).join(" and ")} are in different currencies (${currencies.join(", ")}), and skuproof knows no exchange rate.`,
    formulaHasNoText: ({ formula, op }) => `${op} tests text, and ${quoted(formula)} is a number. Use =, < or >.`,
    unknownFunction: ({ name }) =>
      `No function is named ${quoted(name)}. There are: ${Object.values(FUNCTIONS).join(", ")}. A column's name with parentheses goes in brackets.`,
    badFunction: ({ fn }) =>
      `Write ${FUNCTIONS[fn]}: ${{ round: "x is a number, to at most 9 decimals", len: "x is a column", year: "d is a column of dates", month: "d is a column of dates", band: "the bounds are numbers, in rising order", over: "they take one column or formula, over the rows" }[fn]}.`,
    badName: ({ name }) =>
      `${quoted(name)} cannot name a formula: a column or another formula has that name, or it is over 40 characters long.`,
    inTableApart: ({ column, table }) =>
      `${quoted(column)} is in ${quoted(table)}, which neither stacks nor joins. Ask it with --table ${quoted(table)} (table, in a tool call), or say how it joins: --on '${table}.COLUMN=COLUMN'.`,
    codeRepeats: ({ column, key, code, table }) =>
      `${quoted(code)} is on several rows of ${quoted(table)}, so it has no one ${quoted(column)} to pair. For a figure, write sum([${table}.${column}] by [${key}]) if it is a quantity, or max, min or avg if it is a price: each code is still one row. To filter or group by such a column, ask one table alone, with --table.`,
    notShared: ({ fn }) => `A share is of a count or a sum, and ${fn} is neither. Put one of those first.`,
    limitPerNoKey: ({ column }) => `To limit the groups for each ${quoted(column)}, group by it too.`,
    tooManyPerValue: ({ rows }) => `That gives more than ${rows} rows. Lower limit, or narrow the filter.`,
    formulaTooLong: `Over the limit of ${LIMITS.formulaTerms} terms in one formula.`,
    formulaWithoutColumn: ({ formula }) =>
      `${quoted(formula)} names no column. A formula computes from the file: name at least one.`,
    notComparable: ({ column }) =>
      `Column ${quoted(column)} holds text, so it takes =, !=, ~ or !~ but cannot be compared with < or >.`,
    notAlike: ({ left, right }) =>
      `${quoted(left)} and ${quoted(right)} cannot be compared in that way: both must hold numbers, or both dates.`,
    notNumbers: ({ column }) => `Column ${quoted(column)} does not hold numbers. Choose another, or count instead.`,
    holdsLists: ({ column }) =>
      `The cells of ${quoted(column)} each list several numbers, so they cannot be sorted, compared or added. Show the column, or export one of the numbers by itself.`,
    notAValue: ({ value, column, isDate }) =>
      `Column ${quoted(column)} needs ${isDate ? "a date written YYYY-MM-DD, or a month written YYYY-MM" : "a number"}, not ${quoted(value)}. To compare with another column, write [its name].`,
    ambiguousValue: ({ value }) =>
      `${quoted(value)} can be read in two ways. Write it with no thousands separator, or with another number of decimals.`,
    unknownUnit: ({ unit, column, units }) =>
      `Column ${quoted(column)} has nothing in ${quoted(unit)}, and units are not converted. ${units.length > 0 ? `It has: ${quotedList(units.slice(0, 12))}.` : "Its numbers are bare: give the value in their unit, with none."}`,
    ambiguousNumbers: ({ column, cell, line }) =>
      `In column ${quoted(column)}, ${quoted(cell)} (line ${line}) can be read in two ways. Name the decimal mark: --decimal , or --decimal .`,
    ambiguousDates: ({ column, cell, line }) =>
      `In column ${quoted(column)}, ${quoted(cell)} (line ${line}) can be more than one date. Say what comes first: --dates dmy, --dates mdy or --dates ymd.`,
    needsColumn: ({ fn }) => `The aggregate ${fn} needs a column.`,
    cannotSortGroups: ({ column }) =>
      `Groups cannot be sorted by ${quoted(column)}. Sort by a grouped column, by an aggregated one, or by "count".`,
    addedRepeatedly: ({ formula, column, key }) =>
      `${quoted(formula)} cannot be totalled without counting a cell twice: it adds a product's own figure to each of its rows. Add up each product's rows first, with sum([${column}] by [${key}]) in the place of that column.`,
    severalProductRows: ({ formula }) =>
      `${quoted(formula)} cannot be totalled without counting a cell twice: a code has several product rows that differ. If they are in stacked tables, name one table's column, as [TABLE.COLUMN]; if they are batches, add them first, as sum(COLUMN by CODE); else filter that code out.`,
    bandInFilter: ({ formula }) =>
      `${quoted(formula)} is for grouping and sorting. Filter on the figure itself, with < or >=.`,
    twoManyJoins: ({ tables }) =>
      `A product has several rows in each of ${quotedList(tables)}, and pairing them would count each more than once. Ask about one of these tables at a time, or write sum(COLUMN by CODE) for each.`,
    codeOnDamagedRow: ({ code, damage }) => `${quoted(code)} is on a damaged row: ${formats.en.damage[damage]}`,
    comparisonInWords: ({ text }) =>
      `${quoted(text)} is a comparison, and words are only matched as text. Compare a column with --where 'COLUMN${text}' (where, in a tool call), or find this text with --where 'COLUMN~${text}'.`,
    subtotalAgainstRows: ({ subtotal, column, key, code }) =>
      `${quoted(subtotal)} is one subtotal for each product, but ${quoted(code)} has several rows of ${quoted(column)}. Add those up too: write sum(${column} by ${key}) instead of ${column}.`,
    noWords: ({ typed }) => `${quoted(typed)} holds no letter or digit to search for. To find a sign, use a ~ filter.`,
    tooManyWords: `Over the limit of ${LIMITS.wordsPerQuery} words in one search.`,
  },
  cutToFit: "Cut to fit the size limit. Ask for fewer columns, or use offset.",
};

export const fr: QueryMessages = {
  queryFaults: {
    badArguments: ({ problems }) => `Arguments invalides : ${problems}.`,
    badFormula: ({ formula, at, expected }) =>
      `La formule ${quoted(formula)} attend ${expected === "operand" ? "une colonne ou un nombre" : expected === "operator" ? "un signe parmi + - * /" : `un ${expected} fermant`} au caractère ${at + 1}. Mettez entre crochets un nom qui n'est pas un simple mot : prix-[prix d'achat].`,
    unknownInFormula: ({ formula, name, at, near }) =>
      `Aucune colonne ne s'appelle ${quoted(name)}, au caractère ${at + 1} de ${quoted(formula)}. Les plus proches : ${quotedList(near)}. Dans une formule, un nom qui n'est pas un simple mot se met entre crochets.`,
    textInFormula: ({ formula, column }) =>
      `La colonne ${quoted(column)} ne contient pas de nombres : ${quoted(formula)} ne se calcule pas. Choisissez une colonne de nombres.`,
    twoCurrencies: ({ columns, currencies }) =>
      `${columns.map(quoted).join(" et ")} sont dans des devises différentes (${currencies.join(", ")}), et skuproof ne connaît aucun taux de change.`,
    formulaHasNoText: ({ formula, op }) =>
      `${op} porte sur du texte, et ${quoted(formula)} est un nombre. Utilisez =, < ou >.`,
    unknownFunction: ({ name }) =>
      `Aucune fonction ne s'appelle ${quoted(name)}. Il y a : ${Object.values(FUNCTIONS).join(", ")}. Un nom de colonne avec des parenthèses se met entre crochets.`,
    badFunction: ({ fn }) =>
      `Écrivez ${FUNCTIONS[fn]} : ${{ round: "x est un nombre, à 9 décimales au plus", len: "x est une colonne", year: "d est une colonne de dates", month: "d est une colonne de dates", band: "les bornes sont des nombres, en ordre croissant", over: "elles prennent une seule colonne ou formule, sur l'ensemble des lignes" }[fn]}.`,
    badName: ({ name }) =>
      `${quoted(name)} ne peut pas nommer une formule : une colonne ou une autre formule porte ce nom, ou il dépasse 40 caractères.`,
    inTableApart: ({ column, table }) =>
      `${quoted(column)} est dans ${quoted(table)}, qui ne s'empile ni ne se joint. Interrogez-la avec --table ${quoted(table)} (table, dans un appel d'outil), ou dites comment la joindre : --on '${table}.COLONNE=COLONNE'.`,
    codeRepeats: ({ column, key, code, table }) =>
      `${quoted(code)} est sur plusieurs lignes de ${quoted(table)}, et n'a donc pas un seul ${quoted(column)} à apparier. Pour un chiffre, écrivez sum([${table}.${column}] by [${key}]) pour une quantité, ou max, min, avg pour un prix : chaque code reste une seule ligne. Pour filtrer ou regrouper par une telle colonne, interrogez une seule table, avec --table.`,
    notShared: ({ fn }) =>
      `Une part se calcule sur un nombre ou une somme, pas sur ${fn}. Mettez l'un des deux en premier.`,
    limitPerNoKey: ({ column }) => `Pour limiter les groupes par ${quoted(column)}, regroupez aussi par cette colonne.`,
    tooManyPerValue: ({ rows }) => `Cela donne plus de ${rows} lignes. Baissez limit, ou resserrez le filtre.`,
    formulaTooLong: `Au-delà de la limite de ${LIMITS.formulaTerms} termes par formule.`,
    formulaWithoutColumn: ({ formula }) =>
      `${quoted(formula)} ne nomme aucune colonne. Une formule calcule à partir du fichier : nommez-en au moins une.`,
    notComparable: ({ column }) =>
      `La colonne ${quoted(column)} contient du texte : elle accepte =, !=, ~ ou !~, mais ni < ni >.`,
    notAlike: ({ left, right }) =>
      `${quoted(left)} et ${quoted(right)} ne se comparent pas ainsi : il faut des nombres des deux côtés, ou des dates.`,
    notNumbers: ({ column }) =>
      `La colonne ${quoted(column)} ne contient pas de nombres. Choisissez-en une autre, ou comptez les lignes.`,
    holdsLists: ({ column }) =>
      `Les cellules de ${quoted(column)} contiennent chacune plusieurs nombres : impossible de les trier, comparer ou additionner. Affichez la colonne, ou exportez un seul de ces nombres.`,
    notAValue: ({ value, column, isDate }) =>
      `La colonne ${quoted(column)} attend ${isDate ? "une date écrite AAAA-MM-JJ, ou un mois écrit AAAA-MM" : "un nombre"}, pas ${quoted(value)}. Pour comparer à une autre colonne, écrivez [son nom].`,
    ambiguousValue: ({ value }) =>
      `${quoted(value)} se lit de deux façons. Écrivez-le sans séparateur de milliers, ou avec un autre nombre de décimales.`,
    unknownUnit: ({ unit, column, units }) =>
      `La colonne ${quoted(column)} n'a rien en ${quoted(unit)}, et les unités ne sont pas converties. ${units.length > 0 ? `Elle contient : ${quotedList(units.slice(0, 12))}.` : "Ses nombres n'ont pas d'unité : donnez la valeur dans la leur, sans l'écrire."}`,
    ambiguousNumbers: ({ column, cell, line }) =>
      `Dans la colonne ${quoted(column)}, ${quoted(cell)} (ligne ${line}) se lit de deux façons. Indiquez le séparateur décimal : --decimal , ou --decimal .`,
    ambiguousDates: ({ column, cell, line }) =>
      `Dans la colonne ${quoted(column)}, ${quoted(cell)} (ligne ${line}) peut désigner plusieurs dates. Précisez l'ordre : --dates dmy, --dates mdy ou --dates ymd.`,
    needsColumn: ({ fn }) => `Le calcul ${fn} demande une colonne.`,
    cannotSortGroups: ({ column }) =>
      `Les groupes ne se trient pas par ${quoted(column)}. Triez par une colonne de regroupement, par celle d'un calcul, ou par "count".`,
    addedRepeatedly: ({ formula, column, key }) =>
      `${quoted(formula)} ne se totalise pas sans compter une cellule deux fois : le chiffre d'un produit y est ajouté à chacune de ses lignes. Additionnez d'abord les lignes de chaque produit, avec sum([${column}] by [${key}]) à la place de cette colonne.`,
    severalProductRows: ({ formula }) =>
      `${quoted(formula)} ne se totalise pas sans compter une cellule deux fois : un code a plusieurs lignes produit qui diffèrent. Si elles sont dans des tables empilées, nommez la colonne de l'une d'elles, [TABLE.COLONNE] ; si ce sont des lots, additionnez-les d'abord, sum(COLONNE by CODE) ; sinon, écartez ce code par un filtre.`,
    bandInFilter: ({ formula }) =>
      `${quoted(formula)} sert à regrouper et à trier. Filtrez sur le chiffre lui-même, avec < ou >=.`,
    twoManyJoins: ({ tables }) =>
      `Un produit a plusieurs lignes dans chacune des tables ${quotedList(tables)}, et les apparier les compterait plusieurs fois. Interrogez une seule de ces tables à la fois, ou écrivez sum(COLONNE by CODE) pour chacune.`,
    codeOnDamagedRow: ({ code, damage }) => `${quoted(code)} est sur une ligne abîmée : ${formats.fr.damage[damage]}`,
    comparisonInWords: ({ text }) =>
      `${quoted(text)} est une comparaison, or les mots sont cherchés comme du texte. Comparez une colonne avec --where 'COLONNE${text}' (where, dans un appel d'outil), ou cherchez ce texte avec --where 'COLONNE~${text}'.`,
    subtotalAgainstRows: ({ subtotal, column, key, code }) =>
      `${quoted(subtotal)} est un sous-total par produit, mais ${quoted(code)} a plusieurs lignes de ${quoted(column)}. Additionnez-les aussi : écrivez sum(${column} by ${key}) au lieu de ${column}.`,
    noWords: ({ typed }) =>
      `${quoted(typed)} ne contient ni lettre ni chiffre à chercher. Pour trouver un signe, utilisez un filtre ~.`,
    tooManyWords: `Au-delà de la limite de ${LIMITS.wordsPerQuery} mots par recherche.`,
  },
  cutToFit: "Coupé pour tenir dans la limite de taille. Demandez moins de colonnes, ou utilisez offset.",
};
