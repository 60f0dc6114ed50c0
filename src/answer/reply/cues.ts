// The few words of a reply that the check reads, in English and French.

/** Neither a code nor a figure: a link, a file and its lines, a checksum, a rank. */
export const NO_CLAIM =
  /https?:\/\/\S+|[^\s(]{1,200}\.(?:[ct]sv|jsonl?|xls[xbm]?|ods|xml)\b\S*|sha-?256:? \w+|(?<=(?:the|our|your) )\d\d?(?:st|nd|rd|th)\b|\boption \d\b/giu;
export const SENTENCE_END = /[.!?][*_)"]{0,4}\s+(?=\P{Ll})/gu;
/** Not in `lines 3, 7 and 9`, nor in `between $5 and $9`. */
export const CLAUSE_END =
  /(?:[,;]|(?<!(?:between|entre) .{1,12})\s(?:and|et|but|mais|while))\s(?!(?<=\d(?:,| and| et) )\d)/gi;
export const GIVEN_CLAUSE_END = /(?<=[.!?;])\s|,\s(?!\d{4})|,(?=")|\n/;

// The rest are tested on `plainText`.

const IN = "in[ -]stock|en stock|(?:available|disponibles?)(?! (?:in|en|as|from|on|sur)\\b)";
const OUT = "out[ -]of[ -]stock|sold out|unavailable|indisponibles?|en rupture|rupture de stock|epuisee?s?";
export const AVAILABILITY = new RegExp(`\\b(?:${IN}|${OUT})\\b`, "g");
export const OUT_OF_STOCK = new RegExp(OUT);
export const DENIED = /\b(?:not|no|none|nothing|neither|pas|plus|aucune?)\b|n't\b/;
/** With these, "in stock" is no statement about one product's stock. */
export const UNSTATED_BEFORE =
  /\b(?:enough|assez|if|si|whether|when|once|back|say|know|price|prix|others?|autres?|rest|only)\b/;
/** With these, it is about the product that was named last, however far back. */
export const PRONOUN_BEFORE = /\b(?:it|it's|il est|elle est)\b/;
export const FIGURE_BEFORE = /\d(?!.* (?:is|est) )[a-z~ ]*$/;
export const UNSTATED_AFTER = /^ ?-?\d|\?/;

/** Between two names that share what follows. */
export const JOINING = /^[ &/-]*(?:,? ?(?:and|or|et|ou|like|comme|is an?|sku|ref\.?|code))?[ #]*$/;
export const AND = /and|or|et|ou|like|comme|&/;

export const STOCK_BEFORE =
  /(?<!(?:min|minimum|safety|of|in|en|de) )\b(?:stock|inventory|on hand)(?: level| is| of| est| de)* *$|\breste(?: que)? *$/;
export const STOCK_AFTER =
  /^ ?(?:(?!is |est )[^ \d,.;]+ )?(?:(?:are|currently|still|sont) )?(?:in stock|en stock|on hand|left(?! out)|available|disponibles?)\b/;
export const COUNT_BEFORE = /\b(?:have|has|hold|avons)(?: only| just| que)? *$/;
export const PRICE_BEFORE = /\b(?:priced?|costs?|prix|coute)(?: is| of| at| est| de)* *$/;
export const LINE_BEFORE = /\b(?:lines?|lignes?|rows?)(?:[\d ,]|and|et)*$/;
export const BOUND_BEFORE =
  /(?:\b(?:under|over|below|above|than|within|least|most|from|to|not|your|pas|non|moins de|plus de|sous|votre|(?:between|entre)(?: .{1,12} (?:and|et))?)|[<>≤≥])(?: the| les?| a)? *$/;
export const BOUND_AFTER = /^ ?(?:or|ou) (?:less|more|under|over|fewer|moins|plus)/;
export const QUANTITY_BEFORE = /\b(?:x|qty|quantit\w+|for|of|pour|de) *$/;
/** A word for what is counted, other than pieces of one product. */
export const NOUN_AFTER = /^ ?(?!(?:in|en|units?|unites?|pcs|pieces?|each|left|available|and|et)\b)[a-z]{2}/;

export const WHOLE =
  /(?<!line |sub|sous-)total|\b(?:in all|altogether|together|combined|overall|(?<!on )order|commande|en tout)\b/;
export const EACH = /\b(?:all|each|both|every|tous|toutes|chacune?|deux)\b/;
export const OF_MANY = /\b(?:across|average|mean|moyen\w*|sum|somme)\b/;
export const NO_PRICE = /\b(?:budget|limit\w*|shipping|deliver\w*|livraison|port|fees?|frais)\b/;
/** A word that could tell one amount from another. */
export const TOPIC = /\b(?!cost|price|prix|coute|that|this|with|have|each|does|pour|avec|vous|much|what)[a-z]{4,}/g;
export const NUMBER_OF_THINGS = /\d [a-z]/;
export const WORD = /[a-z~%]/;
