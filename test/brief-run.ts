/** CI sets this to keep within its time. The longest checks then run at their smaller sizes only. */
export const IS_BRIEF = Boolean(process.env.CLAIMTRAIL_TEST_BRIEF);
