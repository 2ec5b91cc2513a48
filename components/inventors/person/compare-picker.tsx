"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { OptionList, Select } from "@/components/ui/fields";
import { MOST_COMPARED, type Place } from "@/lib/inventors/dashboard-view";
import type { Person } from "@/lib/inventors/profile";
import { useViewChange } from "../use-view-change";

interface ComparePickerProps {
  place: Place;
  compared: Person[];
  leaders: Person[];
  coInventors: Person[];
}

/** Chooses whose activity is set beside this person's. */
export function ComparePicker({ place, compared, leaders, coInventors }: ComparePickerProps): ReactNode {
  const { view, change } = useViewChange(place);
  const chosen = view.with;
  const isFree = ({ personId }: Person): boolean => personId !== place.personId && !chosen.includes(personId);
  const ends = [...leaders.slice(0, 3), ...leaders.slice(-3)].map(({ personId }) => personId);
  const groups = {
    "Co-inventors": coInventors,
    "Top inventors": leaders.map((person, place) => ({ ...person, name: `${place + 1}. ${person.name}` })),
  };
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      {compared.map(({ personId, name }) => (
        <Button
          key={personId}
          small
          aria-label={`Remove ${name}`}
          onClick={() => change({ with: chosen.filter((other) => other !== personId) })}
        >
          {name}
          <X aria-hidden />
        </Button>
      ))}
      {chosen.length < MOST_COMPARED && (
        <Select
          aria-label="Compare with"
          className="w-44"
          value=""
          onChange={({ target }) => change({ with: [...chosen, target.value] })}
        >
          <option value="">Compare with…</option>
          {Object.entries(groups).map(([label, people]) => (
            <optgroup key={label} label={label}>
              <OptionList options={people.filter(isFree).map(({ personId, name }) => [personId, name])} />
            </optgroup>
          ))}
        </Select>
      )}
      {leaders.length > MOST_COMPARED && (
        <Button small tone="quiet" onClick={() => change({ with: ends })}>
          First and last three of the top {leaders.length}
        </Button>
      )}
    </div>
  );
}
