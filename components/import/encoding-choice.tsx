import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import type { Preview } from "@/lib/formats/preview";

const ENCODINGS = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Excel’s Unicode text",
  "windows-1252": "Western European",
  macintosh: "Western European, Mac",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1254": "Turkish",
  GB18030: "Simplified Chinese, GBK",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
};

interface EncodingChoiceProps {
  preview: Preview;
  value?: string;
  onChange(encoding?: string): void;
}

export function EncodingChoice({ preview, value, onChange }: EncodingChoiceProps): ReactNode {
  const hint = preview.isGarbled
    ? "Some characters cannot be read in this encoding."
    : "Choose another if the text looks wrong.";
  return (
    <div className="flex flex-wrap items-start gap-3">
      <Field label="Encoding" hint={hint} className="w-xs max-w-full">
        <Select
          value={value ?? ""}
          onChange={(event) => onChange(event.target.value || undefined)}
          options={Object.entries(ENCODINGS).map(([encoding, use]) => [encoding, `${encoding} (${use})`])}
        >
          <option value="">{preview.encoding ? `Detected: ${preview.encoding}` : "Detect"}</option>
        </Select>
      </Field>
      <pre className="min-w-0 flex-1 basis-80 rounded-md bg-sunken p-2 text-xs wrap-anywhere whitespace-pre-wrap">
        {preview.text}
      </pre>
    </div>
  );
}
