export interface FillInReport {
  asked: number;
  /** Records that gained a field, or that were not there before. */
  improved: number;
  /** Numbers for which the EPO gave nothing. */
  unknown: string[];
  /** Numbers without a kind that stand for several inventions, of which none was taken. */
  ambiguous?: string[];
  /** Records that gained claims or a description, and those that gained drawings. */
  texts?: number;
  drawings?: number;
  /** Records that lack claims or a description which the EPO does not have either. */
  withoutTexts?: string[];
  withoutDrawings?: string[];
}
