/**
 * The engine's own copy of a word that was read or computed, such as an operator. Compare only that with a literal
 * in a loop over rows. In Node 20 and 22, once any other copy has served as a property's name, optimised code may
 * find it unequal to the very same word, if memory is collected while that code is being compiled.
 */
export function interned<Word extends string>(word: Word): Word {
  return Object.keys({ [word]: true })[0] as Word;
}
