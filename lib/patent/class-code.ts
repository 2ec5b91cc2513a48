export const SUBCLASS_LENGTH = 4;

const ALREADY_WRITTEN = /^[A-HY]\d\d[A-Z][1-9]\d{0,3}\/\d{2,6}$/;
const SUBCLASS_AND_REST = /^([A-HY])\s*(\d\d)\s*([A-Z])(.*)$/;
/** Section, class, subclass and main group, as far as a written code goes. */
const LEVELS = /^((([A-HY])(?:\d\d)?)[A-Z]?)\d*/;

/** The spellings of group and subgroup after the subclass. */
const GROUP_SPELLINGS = [
  /^[\s-]*(\d{1,4})\s*[/:]\s*(\d{1,6})(?!\d)/,
  // WIPO's 14-character form pads the group on the left and the subgroup on the right.
  /^(\d{4})(\d\d\d*?)0*(?<=\d{10})$/,
  // Older USPTO files give the group three columns, and no slash.
  /^(?: {2}(\d)| (\d\d)|(\d{3}))(\d{2,5})$/,
  /^[\s-]*(\d{1,4})\/?$/,
];

/**
 * The one written form of an IPC or CPC code, such as `H01L31/18`. A code may stop at any level:
 * `H`, `H01`, `H01L`, `H01L31`. Undefined where the text is not a code.
 */
export function writtenClass(text: string): string | undefined {
  if (ALREADY_WRITTEN.test(text)) return text;
  const code = text.normalize("NFKC").trim().toUpperCase();
  if (/^[A-HY](\d\d)?$/.test(code)) return code;
  const [, section, digits, letter, rest] = SUBCLASS_AND_REST.exec(code) ?? [];
  if (rest === undefined) return undefined;
  const subclass = `${section}${digits}${letter}`;
  if (/^\s*(\(.*)?$/.test(rest)) return subclass;
  for (const spelling of GROUP_SPELLINGS) {
    const [group, subgroup] = spelling.exec(rest)?.slice(1).filter(Boolean) ?? [];
    if (group) return subclass + Number(group) + (subgroup ? `/${subgroup.padStart(2, "0")}` : "");
  }
  return undefined;
}

/** From the section down to the code itself: `H`, `H01`, `H01L`, `H01L31`, `H01L31/18`. */
export function classAncestors(code: string): string[] {
  const [group, subclass, inClass, section] = LEVELS.exec(code) ?? [];
  return group
    ? [section, inClass, subclass, group, code].filter((level, at, all) => level !== all[at + 1])
    : [];
}

/** The first four characters, such as `H01L`. A broader code is returned as it is. */
export function subclassOf(code: string): string {
  return code.slice(0, SUBCLASS_LENGTH);
}

/** The IPC codes, or the CPC codes of a record that has none. */
export function mainClasses({ ipc, cpc }: { ipc: string[]; cpc: string[] }): string[] {
  return ipc.length > 0 ? ipc : cpc;
}
