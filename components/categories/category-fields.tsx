import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/fields";
import { type Category, CATEGORY_KEYS, MOST_LEVELS } from "@/lib/projects/categories";

/** The fields of a new category, or of the one that is `edited`. */
export function CategoryFields({
  project,
  all,
  edited,
}: {
  project: string;
  all: Category[];
  edited?: Category;
}): ReactNode {
  const { id, name = "", parentId = "", key = "", query = "" } = edited ?? {};
  const hidden = {
    project,
    ...(id && { id, seenName: name, seenParentId: parentId, seenKey: key, seenQuery: query }),
  };
  const parents = all.filter(
    (one) => one.id !== id && !one.within.includes(name) && one.within.length < MOST_LEVELS - 1,
  );
  return (
    <>
      {Object.entries(hidden).map(([field, value]) => (
        <input key={field} type="hidden" name={field} value={value} />
      ))}
      <Field label="Name">
        <Input name="name" required maxLength={80} defaultValue={name} />
      </Field>
      <Field label="Under" className="max-w-48">
        <Select
          name="parentId"
          defaultValue={parentId}
          options={parents.map((one) => [one.id, [...one.within, one.name].join(" › ")])}
        >
          <option value="">Top level</option>
        </Select>
      </Field>
      {edited && (
        <Field label="Key">
          <Select
            name="key"
            defaultValue={key}
            options={CATEGORY_KEYS.filter((free) => free === key || !all.some((one) => one.key === free))}
          >
            <option value="">None</option>
          </Select>
        </Field>
      )}
      <Field label="Query that fills it (optional)" className="flex-1 basis-64">
        <Input name="query" defaultValue={query} spellCheck={false} placeholder="rotor* OR cpc:B64C27" />
      </Field>
    </>
  );
}
