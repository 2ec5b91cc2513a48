import { signedInPage } from "@/app/page-guard";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox, Field, Input, Select } from "@/components/ui/fields";
import { Card, Page } from "@/components/ui/page";
import { Table, unseen } from "@/components/ui/table";
import { counted, formatDay } from "@/lib/base/format";
import { getMailState } from "@/lib/server/mail/administer-mail";
import { configureMailAction, discardMailAction, retryMailAction, sendTestMailAction } from "./actions";

export const metadata = { title: "Mail" };

export default signedInPage(async ({ actor }) => {
  const { settings, waiting, failures } = await getMailState(actor);
  return (
    <Page
      title="Mail"
      description="For invitations, and the digests that people ask for. A digest holds counts and links, and no query, title or note."
      width="narrow"
    >
      {failures.length > 0 && (
        <Card
          title={`${counted(waiting, "mail waits", "mails wait")} to be sent`}
          description="Each is tried again every minute, unless the server refused it for good."
          actions={
            <ActionButton small action={retryMailAction} input={undefined}>
              Try all again
            </ActionButton>
          }
        >
          <Table label="Mails that failed" columns={["To", "Since", "Why", unseen("Actions")]}>
            {failures.map(({ id, recipient, createdAt, error, refused }) => (
              <tr key={id}>
                <th scope="row">{recipient}</th>
                <td className="whitespace-nowrap">{formatDay(createdAt.getTime())}</td>
                <td className="wrap-anywhere">{refused ? `Refused. ${error}` : error}</td>
                <td>
                  <ActionButton small action={discardMailAction} input={id} confirm="Discard this mail?">
                    Discard
                  </ActionButton>
                </td>
              </tr>
            ))}
          </Table>
        </Card>
      )}
      <Card title="SMTP server">
        <ActionForm action={configureMailAction} submitLabel="Save" doneLabel="Saved">
          <Checkbox name="enabled" defaultChecked={settings.enabled} label="Send mail" />
          <div className="grid gap-3 sm:grid-cols-[2fr_1fr_2fr]">
            <Field label="Server">
              <Input name="host" defaultValue={settings.host} placeholder="smtp.example.org" />
            </Field>
            <Field label="Port">
              <Input name="port" type="number" defaultValue={settings.port} required />
            </Field>
            <Field label="Encryption">
              <Select name="security" defaultValue={settings.security}>
                <option value="starttls">STARTTLS (port 587)</option>
                <option value="tls">TLS (port 465)</option>
                <option value="none">None</option>
              </Select>
            </Field>
          </div>
          <Field label="Sender’s address">
            <Input name="from" type="email" defaultValue={settings.from} />
          </Field>
          <Field label="User, if the server asks for one">
            <Input name="user" defaultValue={settings.user} autoComplete="off" />
          </Field>
          <Field label="Password" hint={settings.user && "Leave it empty to keep the stored one."}>
            <Input name="password" type="password" autoComplete="new-password" />
          </Field>
        </ActionForm>
      </Card>
      {settings.enabled && (
        <ActionForm action={sendTestMailAction} submitLabel="Send me a test mail" doneLabel="Sent">
          {null}
        </ActionForm>
      )}
    </Page>
  );
});
