import { useState, type Dispatch, type SetStateAction } from 'react';
import { differences, type Description } from '../ui/Differences';
import { useUnsavedWork } from '../ui/unsaved-work';
import { codeOf } from './errors';

/** What the server holds. `version` is whatever a save must send to show what it is based on. */
export interface Stored<Value, Version> {
  value: Value;
  version: Version;
}

export interface Editing<Value, Version> {
  opened: Stored<Value, Version>;
  /** A copy that is safe somewhere else. The editor starts from it, and holds unsaved work only if it differs from it. */
  kept?: Value | null;
  describe: (value: Value) => Description;
  /** `theirs`, with whatever `mine` has changed since `base` laid over it. By default, field by field. */
  merge?: (base: Value, mine: Value, theirs: Value) => Value;
  write: (value: Value, version: Version) => Promise<Stored<Value, Version>>;
  /** Reads it afresh. If it has been removed, the value is null, and the version is one that puts it back. */
  read: (value: Value, version: Version) => Promise<Stored<Value | null, Version>>;
}

export interface Editor<Value, Version> {
  value: Value;
  setValue: Dispatch<SetStateAction<Value>>;
  stored: Stored<Value, Version>;
  unsaved: boolean;
  /** An editor that closes once it has saved must take no changes meanwhile. */
  saving: boolean;
  /** Null if it met a change made elsewhere, which `clash` then tells of. Any other refusal is thrown. */
  save: () => Promise<Stored<Value, Version> | null>;
  clash?: { before: Description; theirs: Description | null; keepMine: () => void; takeTheirs: () => void };
}

/** The one way to edit what others can change too: against a version, and losing neither side's work. */
export function useEditor<Value extends object, Version>(editing: Editing<Value, Version>): Editor<Value, Version> {
  const { opened, kept, describe, merge = mergeFields, write, read } = editing;
  const [stored, setStored] = useState(opened);
  const [value, setValue] = useState(kept ?? opened.value);
  const [clash, setClash] = useState<{ before: Value; mine: Value; theirs: Value | null }>();
  const [saving, setSaving] = useState(false);
  const isSame = (one: Value, other: Value): boolean => differences(describe(one), describe(other)).length === 0;
  const unsaved = clash?.theirs === null || !isSame(value, kept ?? stored.value);
  useUnsavedWork(unsaved);

  /** What was changed while the save was under way stays, unsaved. */
  function accept(saved: Stored<Value, Version>): Stored<Value, Version> {
    setClash(undefined);
    setStored(saved);
    setValue((latest) => merge(value, latest, saved.value));
    return saved;
  }

  async function save(): Promise<Stored<Value, Version> | null> {
    try {
      return accept(await write(value, stored.version));
    } catch (error) {
      if (codeOf(error) !== 'CONFLICT' && codeOf(error) !== 'NOT_FOUND') throw error;
    }
    const { value: theirs, version } = await read(value, stored.version);
    // The change was this editor's own, whose answer was lost.
    if (theirs && isSame(theirs, value)) return accept({ value: theirs, version });
    // It was changed and changed back.
    if (theirs && isSame(theirs, stored.value)) return accept(await write(value, version));

    setClash({ before: stored.value, mine: value, theirs });
    setStored({ value: theirs ?? stored.value, version });
    if (theirs) setValue((latest) => merge(stored.value, latest, theirs));
    return null;
  }

  function settleOn(chosen: Value): void {
    setValue(chosen);
    setClash(undefined);
  }

  return {
    value,
    setValue,
    stored,
    unsaved,
    saving,
    save() {
      if (clash?.theirs) setClash(undefined);
      setSaving(true);
      return save().finally(() => setSaving(false));
    },
    clash: clash && {
      before: describe(clash.before),
      theirs: clash.theirs && describe(clash.theirs),
      keepMine: () => settleOn(clash.mine),
      takeTheirs: () => settleOn(stored.value),
    },
  };
}

export function mergeFields<Value extends object>(base: Value, mine: Value, theirs: Value): Value {
  const before = new Map(Object.entries(base));
  const changed = Object.entries(mine).filter(
    ([key, field]) => JSON.stringify(field) !== JSON.stringify(before.get(key)),
  );
  return { ...theirs, ...Object.fromEntries(changed) };
}

/** The same for lists, item by item. An item that `mine` has removed stays removed. */
export function mergeLists<Item>(base: Item[], mine: Item[], theirs: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = [...new Set([...theirs, ...mine, ...base].map(keyOf))];
  const byKey = (items: Item[]): Record<string, Item | null> =>
    Object.fromEntries(keys.map((key) => [key, items.find((item) => keyOf(item) === key) ?? null]));
  return Object.values(mergeFields(byKey(base), byKey(mine), byKey(theirs))).filter((item) => item !== null);
}
