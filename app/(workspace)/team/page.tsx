import { workspacePage } from "@/app/page-guard";
import { InviteForm } from "@/components/teams/invite-form";
import { LinkMaker } from "@/components/teams/link-maker";
import { RoleSelect } from "@/components/teams/role-select";
import { ActionButton } from "@/components/ui/action-button";
import { Card, Page } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { Table, unseen } from "@/components/ui/table";
import { counted } from "@/lib/base/format";
import { onPage } from "@/lib/base/on-page";
import { getViewer } from "@/lib/server/accounts/get-viewer";
import { mailSettings } from "@/lib/server/mail/mail-settings";
import { listInvitations, listMembers } from "@/lib/server/teams/get-team";
import { changeRoleAction, inviteAction, removeMemberAction, revokeInvitationAction } from "./actions";

export const metadata = { title: "Team" };

const PAGE_SIZE = 100;

export default workspacePage(async ({ actor, query }) => {
  const [{ team }, members, invitations] = await Promise.all([
    getViewer(actor),
    listMembers(actor),
    listInvitations(actor),
  ]);
  const isLead = actor.role === "lead";
  const page = pageOf(query);
  return (
    <Page
      title={team?.name}
      description="Nothing that this team imports, searches for or keeps is shown to another."
    >
      {isLead && (
        <Card title="Invite someone" description="You get a link to pass on. It works once, for a week.">
          <InviteForm invite={inviteAction} canMail={(await mailSettings()).enabled} />
          {invitations.length > 0 && (
            <Table
              label="Open invitations"
              columns={["Open invitation", "Role", "Expires", unseen("Actions")]}
            >
              {invitations.map(({ id, label, role, expires }) => (
                <tr key={id}>
                  <td>{label || "Anyone with the link"}</td>
                  <td>{role}</td>
                  <td>{expires}</td>
                  <td className="text-right">
                    <ActionButton small action={revokeInvitationAction} input={id}>
                      Revoke
                    </ActionButton>
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </Card>
      )}
      <Card title={counted(members.length, "person", "people")}>
        <Table label="Members" columns={["Name", "Signs in as", "Role", unseen("Actions")]}>
          {onPage(members, page, PAGE_SIZE).map(({ userId, name, email, role }) => {
            const isMe = userId === actor.userId;
            return (
              <tr key={userId} className="*:align-middle">
                <th scope="row">{name}</th>
                <td>
                  {email ?? (
                    <span className="mr-2 text-muted">
                      {team?.fictional ? "Simulated" : "Not invited yet"}
                    </span>
                  )}
                  {!email && isLead && !team?.fictional && (
                    <LinkMaker
                      action={inviteAction}
                      input={{ role, userId, label: name.slice(0, 80) }}
                      label="Invite"
                    />
                  )}
                </td>
                <td>
                  {isLead ? (
                    <RoleSelect key={role} {...{ userId, name, role }} change={changeRoleAction} />
                  ) : (
                    role
                  )}
                </td>
                <td className="text-right">
                  {(isLead || isMe) && (
                    <ActionButton
                      small
                      tone="danger"
                      action={removeMemberAction}
                      input={userId}
                      confirm={`${isMe ? "Leave the team? Your" : `Remove ${name}? Their`} history and personal bookmarks in it are deleted. Work in shared projects stays.`}
                    >
                      {isMe ? "Leave" : "Remove"}
                    </ActionButton>
                  )}
                </td>
              </tr>
            );
          })}
        </Table>
        <Pager page={page} pageSize={PAGE_SIZE} total={members.length} href="/team" />
      </Card>
    </Page>
  );
});
