import { signedInPage } from "@/app/page-guard";
import { LinkMaker } from "@/components/teams/link-maker";
import { OpenDemo } from "@/components/shell/open-demo";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Checkbox, Field, Input } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card, Page } from "@/components/ui/page";
import { Table, unseen } from "@/components/ui/table";
import { counted } from "@/lib/base/format";
import { getInstallOverview } from "@/lib/server/accounts/administer";
import { getMailState } from "@/lib/server/mail/administer-mail";
import { installSettings } from "@/lib/server/settings/install-settings";
import { openDemoAction } from "../demo-actions";
import {
  changeSettingsAction,
  createTeamAction,
  inviteFirstLeadAction,
  resetLinkAction,
  setAdminAction,
} from "./actions";

export const metadata = { title: "Administration" };

export default signedInPage(async ({ actor }) => {
  const { teams, people } = await getInstallOverview(actor);
  const { remoteImages, retentionDays } = await installSettings();
  const mail = await getMailState(actor);
  return (
    <Page
      title="Administration"
      actions={
        <>
          <LinkButton href="/admin/sources">Sources of new patents</LinkButton>
          <LinkButton href="/admin/mail">Mail</LinkButton>
          <LinkButton href="/admin/sign-in">Company sign-in</LinkButton>
        </>
      }
    >
      {mail.failed > 0 && (
        <Notice tone="danger">
          {counted(mail.waiting, "mail is", "mails are")} held up.{" "}
          <TextLink href="/admin/mail">See why</TextLink>
        </Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Card title="Teams">
          <ul className="flex flex-col gap-1.5">
            {teams.map(({ id, name, fictional, members, hasLead }) => (
              <li key={id} className="flex flex-wrap items-center gap-2">
                {name}
                {fictional && <Badge tone="warn">fictional</Badge>}
                <span className="text-muted">{counted(members, "person", "people")}</span>
                {!hasLead && !fictional && (
                  <LinkMaker action={inviteFirstLeadAction} input={id} label="Invite a lead" />
                )}
              </li>
            ))}
          </ul>
          <ActionForm action={createTeamAction} submitLabel="Create team" inline>
            <Field label="New team, with you as its lead">
              <Input name="name" required maxLength={80} />
            </Field>
          </ActionForm>
        </Card>
        <Card title="Privacy">
          <ActionForm action={changeSettingsAction} submitLabel="Save settings" doneLabel="Saved">
            <div>
              <Checkbox
                name="remoteImages"
                defaultChecked={remoteImages}
                label="Show drawings from remote addresses"
              />
              <p className="text-xs text-muted">
                Browsers then fetch each drawing from the host that its source names, which learns what is
                looked at.
              </p>
            </div>
            <Field
              label="Keep people’s history for this many days"
              hint="Older events are deleted for good when you save, and from then on. Empty keeps them all. Bookmarks stay."
            >
              <Input
                name="retentionDays"
                type="number"
                min={1}
                max={9999}
                defaultValue={retentionDays ?? ""}
                className="w-28"
              />
            </Field>
          </ActionForm>
        </Card>
      </div>
      <Card title="People who can sign in">
        <Table label="People" columns={["Name", "Email", "Teams", unseen("Actions")]}>
          {people.map(({ id, name, email, admin, teams: places }) => (
            <tr key={id} className="*:align-middle">
              <th scope="row">
                {name} {admin && <Badge tone="accent">admin</Badge>}
              </th>
              <td>{email}</td>
              <td>{places.join(", ")}</td>
              <td>
                <div className="flex flex-wrap items-center justify-end gap-2">
                  <ActionButton small action={setAdminAction} input={{ userId: id, admin: !admin }}>
                    {admin ? "Remove admin" : "Make admin"}
                  </ActionButton>
                  <LinkMaker action={resetLinkAction} input={email} label="Reset password" />
                </div>
              </td>
            </tr>
          ))}
        </Table>
      </Card>
      <Card
        title="The demo"
        description="A fictional field of solar patents with a simulated team. It is a team of its own, so your work is untouched."
        actions={<OpenDemo open={openDemoAction} />}
      />
    </Page>
  );
});
