import { isAPIError } from "better-auth/api";
import { cookies, headers } from "next/headers";
import { CALLBACK_PATH, COMPANY, companyAuth } from "@/lib/auth/company-auth";
import { AppError } from "@/lib/base/app-error";
import { attempt } from "@/lib/base/result";
import { NO_ANSWER } from "@/lib/base/sign-in-problems";
import { openLink } from "@/lib/server/accounts/open-link";
import { redeemLinkAs } from "@/lib/server/accounts/redeem-link";
import { requireProvider } from "@/lib/server/company-sign-in/company-settings";
import { chooseTeam } from "./current-actor";
import { setLongCookie } from "./long-cookie";
import { ownOrigin } from "./own-origin";
import { passOnCookies } from "./sign-in";

/** Holds a one-time link's token while its holder is with the provider. */
const LINK_COOKIE = "claimtrail.link";

interface Errand {
  /** Where to go afterwards. */
  next: string;
  /** A one-time link, to be used up for whoever the provider names. */
  token?: string;
  /** Adds the identity to the account that is signed in. */
  connects?: boolean;
}

export async function callbackAddress(): Promise<string> {
  return (await ownOrigin()) + CALLBACK_PATH;
}

/** Gives the provider's address, for the browser to go to. */
export async function startCompanySignIn({ next, token, connects }: Errand): Promise<string> {
  if (token) await openLink(token);
  const api = await companyAuth(await requireProvider(), await ownOrigin());
  const body = { provider: COMPANY, callbackURL: next, errorCallbackURL: connects ? next : "/sign-in" };
  const request = { body, headers: await headers(), returnHeaders: true } as const;
  const answer = await (connects ? api.linkSocialAccount(request) : api.signInSocial(request)).catch(
    (error) => {
      if (!isAPIError(error) || error.statusCode !== 404) throw error;
      throw new AppError("unavailable", NO_ANSWER);
    },
  );
  await passOnCookies(answer.headers);
  await setLongCookie(LINK_COOKIE, token);
  return answer.response.url ?? "/sign-in";
}

/** Takes the provider's answer, and gives the path at which the browser goes on. */
export async function finishCompanySignIn(query: URLSearchParams): Promise<string> {
  const provider = await attempt(requireProvider);
  if (!provider.ok) return "/sign-in";
  const token = (await cookies()).get(LINK_COOKIE)?.value;
  await setLongCookie(LINK_COOKIE);
  let refusal: string | undefined;
  const api = await companyAuth(provider.value, await ownOrigin(), async (identity) => {
    if (!token) return;
    const redeemed = await attempt(() => redeemLinkAs(token, identity));
    if (!redeemed.ok) refusal = `/sign-in?error=link_${redeemed.code}`;
    else if (redeemed.value.teamId) await chooseTeam(redeemed.value.teamId);
  });
  const answer = await api.callbackOAuth({
    params: { id: COMPANY },
    query: Object.fromEntries(query),
    method: "GET",
    headers: await headers(),
    asResponse: true,
  });
  if (refusal) return refusal;
  await passOnCookies(answer.headers);
  return answer.headers.get("location") ?? "/sign-in?error=unknown";
}
