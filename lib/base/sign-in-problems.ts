const STALE = "That sign-in took too long, was used already, or began in another browser. Start again.";
const UNKNOWN =
  "No account here is connected to that company account. Open your invitation link, or sign in with your password and connect it under My account.";
export const NO_ANSWER = "Your company’s sign-in does not answer. Try again later.";
const TAKEN = "That company account is connected to another account here.";

/** By the code with which a company sign-in comes back: better-auth's, the provider's, or ours. */
const PROBLEMS = {
  access_denied: "Your company’s sign-in refused you, or you cancelled it.",
  state_mismatch: STALE,
  state_not_found: STALE,
  invalid_code: `${STALE} If it happens again, ask an admin to check the client secret.`,
  signup_disabled: UNKNOWN,
  account_not_linked: UNKNOWN,
  account_already_linked_to_different_user: TAKEN,
  unable_to_link_account: "You were signed out meanwhile. Sign in, and connect again.",
  oauth_provider_not_found: NO_ANSWER,
  "link_not-found": "That link has been used or has expired. Ask for a new one.",
  link_forbidden: TAKEN,
  link_conflict: "Your address has an account here already. Sign in to that, and open the link again.",
  link_invalid: "Your company’s sign-in gave no email address for you. Ask an admin.",
};

/** The code comes from the address, so it is never shown itself. */
export function signInProblem(code: string | null): string | undefined {
  if (code === null) return undefined;
  return Object.hasOwn(PROBLEMS, code)
    ? PROBLEMS[code as keyof typeof PROBLEMS]
    : "Company sign-in failed. Start again.";
}
