// A product is a pure function of its row number. Right answers then owe nothing to any contender,
// and the benchmark holds no large heap whose collection would disturb the timings.

export const LARGE = Number(process.env.BENCH_ROWS ?? 1_000_000);

// No word of a label begins another or stands in another column, so every search engine must find the same rows.
const NOUNS = `Écrou Rondelle Boulon Goujon Charnière Équerre Poignée Verrou Cheville Collier Raccord Coude Manchon
  Robinet Clapet Joint Câble Gaine Boîtier Douille Roulement Poulie Courroie Ressort Chaîne Crochet Anneau Tige
  Plaque Tube Profilé Cornière Foret Lame Pince Marteau Étau Burin Filtre Buse`.split(/\s+/);
const MATERIALS = `acier inox laiton cuivre bronze zinc nylon chêne
  hêtre fonte titane résine liège téflon alu béton`.split(/\s+/);
const FINISHES = "zingué brossé poli laqué renforcé léger fileté étanche doré gris noir émaillé".split(" ");
const CATEGORIES = `visserie plomberie électricité outillage jardin menuiserie
  sécurité peinture levage éclairage soudure fixation`.split(/\s+/);
const SUPPLIERS = "Lefèvre Dubois Moreau Girard Bérard Mercier Faure Rémy Perrin Noël Garnier Chénier".split(" ");
const STATUSES = "actif actif actif épuisé réservé arrêté".split(" ");

const SEED = 0x5eed;
// Multiplying by one and then the other changes nothing modulo SERIALS: codes are unique, unsorted and reversible.
const SERIALS = 10_000_000;
const SHUFFLE = 7_654_321;
const UNSHUFFLE = 81;

export type Traits = ReturnType<typeof traitsAt>;
export type Product = ReturnType<typeof productAt>;

export function traitsAt(at: number) {
  return {
    noun: pick(NOUNS, at, 1),
    material: pick(MATERIALS, at, 2),
    category: pick(CATEGORIES, at, 3),
    cents: 10 + draw(at, 4, 99_990),
    stock: draw(at, 5, 2000),
  };
}

export function productAt(at: number) {
  const { noun, material, category, cents, stock } = traitsAt(at);
  const serial = String((at * SHUFFLE) % SERIALS).padStart(7, "0");
  return {
    sku: `${pick(["ND", "SD", "ES", "OU"], at, 6)}-${serial}`,
    ean: withCheckDigit(`37601${serial}`),
    libelle: `${noun} ${material} ${pick(FINISHES, at, 7)} ${4 + draw(at, 8, 400)} mm`,
    categorie: category,
    fournisseur: `Ets ${pick(SUPPLIERS, at, 9)} SARL`,
    prix: priceOf(cents),
    stock: String(stock),
    statut: pick(STATUSES, at, 10),
  };
}

/** A row of the stock file of a catalogue of `size` products. Some products have several, and some none. */
export function holdingAt(at: number, size: number) {
  return { product: draw(at, 12, size), depot: `Dépôt ${1 + draw(at, 13, 30)}`, quantity: draw(at, 14, 500) };
}

export function rowNumberOf(sku: string): number {
  return (Number(sku.slice(3)) * UNSHUFFLE) % SERIALS;
}

export function priceOf(cents: number): string {
  return (cents / 100).toFixed(2);
}

/** A whole number under `range`, always the same for the same `at` and `salt`. */
export function draw(at: number, salt: number, range: number): number {
  let hash = Math.imul(at + SEED, 0x9e3779b1) ^ Math.imul(salt, 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) % range;
}

function pick(words: string[], at: number, salt: number): string {
  return words[draw(at, salt, words.length)] ?? "";
}

function withCheckDigit(digits: string): string {
  let sum = 0;
  for (let at = 0; at < digits.length; at++) sum += Number(digits[at]) * (at % 2 ? 3 : 1);
  return digits + ((10 - (sum % 10)) % 10);
}
