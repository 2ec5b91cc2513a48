/**
 * The format of each kind of derived data. Raise one when the same records would be stored differently, as after a
 * change to the tokeniser. What is stored in another format is then made again.
 */
export const STORED_FORMATS = {
  embeddedIndex: 7,
  openSearchIndex: 5,
  corpus: 8,
  owners: 3,
  recommenderFit: 7,
  inventorReport: 4,
  topics: 3,
} as const;
