import { NewPasswordField } from "@/app/new-password-field";
import { signedInPage } from "@/app/page-guard";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Field, Input, Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Card, Page } from "@/components/ui/page";
import { signInProblem } from "@/lib/base/sign-in-problems";
import { getViewer } from "@/lib/server/accounts/get-viewer";
import { getOwnSignIn } from "@/lib/server/company-sign-in/own-sign-in";
import { getDigestChoice } from "@/lib/server/mail/digests";
import { mailSettings } from "@/lib/server/mail/mail-settings";
import {
  changePasswordAction,
  chooseDigestAction,
  connectCompanyAction,
  disconnectCompanyAction,
} from "./actions";

export const metadata = { title: "My account" };

export default signedInPage(async ({ actor, query }) => {
  const [{ email }, { mode, password, connected }] = [await getViewer(actor), await getOwnSignIn(actor)];
  return (
    <Page title="My account" description={email} width="narrow">
      <Notice tone="danger">{signInProblem(query.get("error"))}</Notice>
      <Notice tone="good">{query.has("changed") && "Your password is changed."}</Notice>
      <Card
        title="Mail about what waits for me"
        description="It holds counts and links, and comes only when something waits."
      >
        {(await mailSettings()).enabled ? (
          <ActionForm action={chooseDigestAction} submitLabel="Save" doneLabel="Saved" inline>
            <Field label="Send me a digest">
              <Select name="every" defaultValue={await getDigestChoice(actor)}>
                <option value="never">Never</option>
                <option value="daily">Every morning</option>
                <option value="weekly">On Monday mornings</option>
              </Select>
            </Field>
          </ActionForm>
        ) : (
          <p className="text-muted">Mail is off. An admin can set it up under Administration.</p>
        )}
      </Card>
      {mode !== "off" && (
        <Card
          title="Company account"
          description={connected ? "You can sign in with it." : "Connect it once, and then sign in with it."}
          actions={
            connected ? (
              password && (
                <ActionButton action={disconnectCompanyAction} input={undefined}>
                  Disconnect
                </ActionButton>
              )
            ) : (
              <ActionButton tone="primary" action={connectCompanyAction} input={undefined}>
                Connect
              </ActionButton>
            )
          }
        />
      )}
      {password && (
        <Card title="Password" description="Changing it signs you out on every other device.">
          <ActionForm action={changePasswordAction} submitLabel="Change password">
            <Field label="Current password">
              <Input name="current" type="password" autoComplete="current-password" required />
            </Field>
            <NewPasswordField label="New password" name="replacement" />
          </ActionForm>
        </Card>
      )}
    </Page>
  );
});
