import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/new-password-field";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Field, Input } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { Card, Page } from "@/components/ui/page";
import { Problem } from "@/components/ui/problem";
import { attempt } from "@/lib/base/result";
import { getViewer } from "@/lib/server/accounts/get-viewer";
import { isForAdmin, type OpenLink, openLink } from "@/lib/server/accounts/open-link";
import { companySettings } from "@/lib/server/company-sign-in/company-settings";
import { currentActor } from "@/lib/server/web/current-actor";
import { companySignInAction, joinTeamAction, redeemLinkAction } from "../../actions";

export const metadata = { title: "Welcome" };

function wordsFor({ purpose, team, role, user }: OpenLink): { title: string; description: string } {
  if (purpose === "setup") {
    return {
      title: "Create the first admin",
      description: "You will run this install, and lead its first team.",
    };
  }
  if (purpose === "reset") return { title: "Reset your sign-in", description: `For ${user?.email}.` };
  const place = role === "expert" ? "an expert, to judge patents" : `a ${role}`;
  return { title: `Join ${team?.name}`, description: `You are invited as ${place}.` };
}

export default async function JoinPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const opened = await attempt(() => openLink(token));
  if (!opened.ok) return <Problem {...opened} title="This link does not work" />;
  const link = opened.value;
  const isOpenToAccounts = link.purpose === "join" && !link.user;
  const actor = await currentActor();
  if (actor && isOpenToAccounts) {
    return (
      <Page {...wordsFor(link)}>
        <div>
          <ActionButton tone="primary" action={joinTeamAction} input={token}>
            Join as {(await getViewer(actor)).email}
          </ActionButton>
        </div>
        <p className="text-muted">
          If the link is meant for someone else, leave it unused and send it to them.
        </p>
      </Page>
    );
  }
  const { mode } = await companySettings();
  return (
    <Page {...wordsFor(link)}>
      {mode !== "off" && link.purpose !== "setup" && (
        <ActionButton tone="primary" action={companySignInAction} input={{ next: "/", token }}>
          Continue with your company account
        </ActionButton>
      )}
      {(mode !== "required" || isForAdmin(link)) && (
        <Card>
          <ActionForm
            action={redeemLinkAction}
            submitLabel={link.purpose === "reset" ? "Set password" : "Create account"}
          >
            <input type="hidden" name="token" value={token} />
            {link.purpose !== "reset" && (
              <>
                <Field label="Your name">
                  <Input name="name" autoComplete="name" required autoFocus />
                </Field>
                <Field label="Email" hint="You sign in with it. It gets mail only if you ask for a digest.">
                  <Input name="email" type="email" autoComplete="username" required />
                </Field>
              </>
            )}
            <NewPasswordField label="Password" name="password" />
            {link.purpose === "setup" && (
              <Field
                label="Team name"
                hint="What a team imports and searches for is hidden from other teams."
              >
                <Input name="team" defaultValue="My team" required />
              </Field>
            )}
          </ActionForm>
        </Card>
      )}
      {isOpenToAccounts && (
        <p className="text-muted">
          Already have an account here?{" "}
          <TextLink href={`/sign-in?next=/join/${encodeURIComponent(token)}`}>Sign in to join</TextLink>.
        </p>
      )}
    </Page>
  );
}
