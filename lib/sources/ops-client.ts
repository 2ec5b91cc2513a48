import { z } from "zod";
import { AppError } from "@/lib/base/app-error";
import { MINUTE_MS } from "@/lib/base/time";
import { espacenetNumber } from "@/lib/patent/links";
import { numberBase, numberCountry, numberKind } from "@/lib/patent/number";
import { drawingSheets, type Sheets } from "./ops-drawings";
import { LONGEST_WAIT_MS, PassingFault, type Patience, refuseAnswer, wait, withRetries } from "./request";

/** The most numbers that OPS takes in one request. */
export const OPS_BATCH_SIZE = 100;

const OFFICE = "The EPO";
const MOST_KINDS = 12;

const tokenSchema = z.object({ access_token: z.string().regex(/^[!-~]+$/) });

/** In DOCDB's form, where `%%` is any kind. EPODOC's form without a kind would miss most grants and utility models. */
function opsReference(number: string): string {
  const base = numberBase(espacenetNumber(number));
  return `${base.slice(0, 2)}.${base.slice(2)}.${numberKind(number) || "%%"}`;
}

/** What OPS gave, or if it refused the request, the references that it offers in place of an ambiguous one. */
type Answer = { xml?: string } | { offered: string[] };

type Reply = { bytes: Buffer } | { status: number; fault: string };

/** Each has a rate of its own. */
type Service = "retrieval" | "images";

/** Bibliographic data, texts and drawings from the EPO's Open Patent Services 3.2. It makes one request at a time. */
export class OpsClient {
  private readonly address = process.env.CLAIMTRAIL_OPS_URL || "https://ops.epo.org";
  private readonly patience: Patience;
  private token?: string;
  private readonly notBefore: Record<Service, number> = { retrieval: 0, images: 0 };
  private readonly withoutTexts = new Set<string | undefined>();

  constructor(
    private readonly credentials: { key: string; secret: string },
    signal: AbortSignal,
    pauseMs = 1000,
  ) {
    this.patience = { office: OFFICE, pauseMs, signal };
  }

  /**
   * The XML answers for up to `OPS_BATCH_SIZE` written numbers. All that answer one number come together, and
   * numbers that the EPO lacks give none.
   */
  biblio(numbers: string[]): AsyncIterable<string[]> {
    return this.retrieve(numbers.map(opsReference));
  }

  private async *retrieve(references: string[]): AsyncIterable<string[]> {
    const answer = await this.ask(references);
    if (!("offered" in answer)) {
      if (answer.xml) yield [answer.xml];
    } else if (references.length > 1) {
      // One number that OPS cannot read spoils the whole request, so the halves are tried apart.
      const half = Math.ceil(references.length / 2);
      yield* this.retrieve(references.slice(0, half));
      yield* this.retrieve(references.slice(half));
    } else {
      const texts: string[] = [];
      for (const reference of answer.offered.slice(0, MOST_KINDS)) {
        const one = await this.ask([reference]);
        if ("xml" in one && one.xml) texts.push(one.xml);
      }
      if (texts.length > 0) yield texts;
    }
  }

  private async ask(references: string[]): Promise<Answer> {
    const reply = await this.post(
      "retrieval",
      "publication/docdb/biblio",
      references.join("\n"),
      "application/exchange+xml",
    );
    if ("bytes" in reply) return { xml: reply.bytes.toString() };
    if (reply.status === 404) return {};
    const offered = reply.fault.matchAll(/<resolution>publication\/docdb\/([\w.*%]+)</g);
    return { offered: [...offered].map(([, reference]) => reference) };
  }

  /** The XML of a publication's claims or description. OPS has the texts of some offices only. */
  async text(number: string, part: "claims" | "description"): Promise<string | undefined> {
    const office = numberCountry(number);
    if (this.withoutTexts.has(office)) return undefined;
    const reply = await this.post(
      "retrieval",
      `publication/docdb/${part}`,
      opsReference(number),
      "application/xml",
    );
    if ("bytes" in reply) return reply.bytes.toString();
    if (reply.fault.includes("CLIENT.InvalidCountryCode")) this.withoutTexts.add(office);
    return undefined;
  }

  async drawings(number: string): Promise<Sheets | undefined> {
    const reply = await this.post(
      "retrieval",
      "publication/docdb/images",
      opsReference(number),
      "application/xml",
    );
    return "bytes" in reply ? drawingSheets(reply.bytes.toString()) : undefined;
  }

  /** OPS gives one page to a request, as a PDF of its own. */
  async sheet({ path }: Sheets, page: number): Promise<Uint8Array | undefined> {
    const reply = await this.post("images", `images?Range=${page}`, path, "application/pdf");
    return "bytes" in reply ? reply.bytes : undefined;
  }

  private post(service: Service, path: string, body: string, accept: string): Promise<Reply> {
    return withRetries(this.patience, async () => {
      const { signal } = this.patience;
      this.token ??= await this.signIn();
      await wait(Math.max(0, this.notBefore[service] - Date.now()), signal);
      const response = await fetch(`${this.address}/3.2/rest-services/published-data/${path}`, {
        method: "POST",
        headers: { authorization: `Bearer ${this.token}`, accept, "content-type": "text/plain" },
        body,
        redirect: "manual",
        signal,
      });
      const rates = response.headers.get("x-throttling-control") ?? "";
      const perMinute = Number(new RegExp(`${service}=\\w+:(\\d+)`).exec(rates)?.[1]);
      if (perMinute > 0) this.notBefore[service] = Date.now() + MINUTE_MS / perMinute;
      const { ok, status } = response;
      if (ok) return { bytes: Buffer.from(await response.arrayBuffer()) };
      if (![400, 401, 404, 413].includes(status)) return refuse(response);
      const fault = await response.text();
      // A token lasts 20 minutes, and its end is reported as a 400.
      if (/access.?token/i.test(fault) || status === 401) {
        this.token = undefined;
        throw new PassingFault("did not accept its own access token");
      }
      return { status, fault };
    });
  }

  private async signIn(): Promise<string> {
    const { key, secret } = this.credentials;
    const response = await fetch(`${this.address}/3.2/auth/accesstoken`, {
      method: "POST",
      headers: { authorization: `Basic ${btoa(`${key}:${secret}`)}` },
      body: new URLSearchParams({ grant_type: "client_credentials" }),
      redirect: "manual",
      signal: this.patience.signal,
    });
    if (!response.ok) return refuse(response);
    const answer = tokenSchema.safeParse(await response.json().catch(() => undefined));
    if (!answer.success) throw new AppError("unavailable", `${OFFICE} sent no access token.`);
    return answer.data.access_token;
  }
}

/** OPS answers 403 for a pause, whose length it gives in milliseconds, for a spent quota, and for a blocked account. */
async function refuse(response: Response): Promise<never> {
  const reason = response.headers.get("x-rejection-reason") ?? "";
  const fault = await response.text();
  if (/blocked/i.test(reason) || /account is blocked/i.test(fault)) {
    throw new AppError(
      "unavailable",
      `${OFFICE} has blocked this key's account. Waiting will not help: an admin has to ask the EPO's support. What arrived is kept.`,
    );
  }
  if (reason.startsWith("Throttling") || fault.includes("CLIENT.RobotDetected")) {
    const waitMs = Number(response.headers.get("retry-after")) || MINUTE_MS;
    if (waitMs <= LONGEST_WAIT_MS) throw new PassingFault("is too busy", waitMs);
    const minutes = Math.ceil(waitMs / MINUTE_MS);
    throw new AppError(
      "unavailable",
      `${OFFICE} asks for a pause of ${minutes} minutes. What arrived is kept.`,
    );
  }
  if (!reason) return refuseAnswer(OFFICE, response);
  if (!/quota/i.test(reason))
    throw new AppError(
      "unavailable",
      `${OFFICE} rejected the request (${reason.slice(0, 100)}). What arrived is kept.`,
    );
  const period = /week/i.test(reason) ? "next week" : "in an hour";
  throw new AppError(
    "unavailable",
    `${OFFICE}'s quota for this key is used up. What arrived is kept. Ask for the rest ${period}.`,
  );
}
