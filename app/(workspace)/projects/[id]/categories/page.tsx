import { workspacePage } from "@/app/page-guard";
import { BulkMarking } from "@/components/bulk/bulk-marking";
import { UndoList } from "@/components/bulk/undo-list";
import { CategoryFields } from "@/components/categories/category-fields";
import { CategoryTable } from "@/components/categories/category-table";
import { LearnButton } from "@/components/categories/learn-button";
import { SheetImport } from "@/components/categories/sheet-import";
import { ProjectFrame } from "@/components/projects/project-frame";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { onPage } from "@/lib/base/on-page";
import { MOST_CATEGORIES } from "@/lib/projects/categories";
import { specHref } from "@/lib/query/search-url";
import { listBulkChanges } from "@/lib/server/bulk/undo-bulk-change";
import { countCategories } from "@/lib/server/categories/count-categories";
import { describeProject } from "@/lib/server/projects/project-access";
import { bulkSource } from "../../../patent-marks";
import {
  addCategoryAction,
  deleteCategoryAction,
  editCategoryAction,
  forgetGuessesAction,
  learnCategoryAction,
} from "./actions";

export const metadata = { title: "Categories" };

export default workspacePage<{ id: string }>(async ({ actor, params, query }) => {
  const heading = await describeProject(actor, params.id);
  const [project, page] = [heading.id, pageOf(query)];
  const path = `/projects/${project}/categories`;
  const all = await countCategories(actor, project);
  // Tags had no limit, so an upgraded project can have more categories than a new one.
  const shown = onPage(all, page, MOST_CATEGORIES);
  const edited = all.find(({ id }) => id === query.get("edit"));
  const chart = specHref(
    "/analysis",
    { project, kind: "project", ref: project },
    { x: "year", y: "category" },
  );
  return (
    <ProjectFrame project={heading} tab="categories">
      <BulkMarking source={await bulkSource(actor)}>
        <Card
          title="Categories"
          description="Fill one by hand, with its key while screening or from any list; by a query; or by learning from its examples. Counts are of families, and include the categories underneath."
          actions={all.length > 0 && <LinkButton href={chart}>Chart them</LinkButton>}
        >
          {all.length === 0 ? (
            <EmptyState title="No categories yet">
              Add the first below, or import a column of a sheet.
            </EmptyState>
          ) : (
            <CategoryTable
              project={project}
              categories={shown}
              actionsOf={(category) => (
                <>
                  {category.hasGuesses && (
                    <ActionButton
                      small
                      tone="quiet"
                      action={forgetGuessesAction}
                      input={{ project, id: category.id }}
                    >
                      Drop guesses
                    </ActionButton>
                  )}
                  <LearnButton project={project} category={category} learn={learnCategoryAction} />
                  <LinkButton
                    small
                    aria-label={`Edit ${category.name}`}
                    href={`${path}?edit=${category.id}#form`}
                  >
                    Edit
                  </LinkButton>
                </>
              )}
            />
          )}
          <Pager page={page} pageSize={MOST_CATEGORIES} total={all.length} href={path} />
          <div id="form" key={edited?.id} className="flex flex-col gap-2 border-t pt-3">
            <ActionForm<unknown>
              inline
              reset={!edited}
              action={edited ? editCategoryAction : addCategoryAction}
              submitLabel={edited ? "Save" : "Add category"}
            >
              <CategoryFields project={project} all={edited ? all : shown} edited={edited} />
            </ActionForm>
            {edited && (
              <div className="flex gap-2">
                <LinkButton small href={path}>
                  Cancel
                </LinkButton>
                <ActionButton
                  small
                  tone="danger"
                  action={deleteCategoryAction}
                  input={{ project, id: edited.id }}
                  then={path}
                  confirm={`Delete “${edited.name}” for everyone? Which families are in it is lost for good. They stay in the project.`}
                >
                  Delete this category
                </ActionButton>
              </div>
            )}
          </div>
        </Card>
        <Card title="Import verdicts or categories from a sheet">
          <SheetImport project={project} />
        </Card>
        <Card
          title="Your changes in bulk"
          description="Undoing one leaves alone any mark that has been changed since."
        >
          <UndoList project={project} changes={await listBulkChanges(actor, project)} />
        </Card>
      </BulkMarking>
    </ProjectFrame>
  );
});
