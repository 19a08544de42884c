<!-- @component Chooses and orders the table's columns, and keeps the user's own fields. Each choice holds at once. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { SHOWN_COLUMNS } from '#shared/collection/columns';
  import { OWN_FIELD } from '#shared/collection/facets';
  import { fieldName, renameField } from '#shared/collection/own-fields';
  import { CURRENCY } from '#shared/collection/show';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useUnfinished } from '../../../ui/fields/drafts.svelte';
  import { faultOf } from '../../../ui/fields/fault';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { useCollection } from '../collection.svelte';
  import InputFault from '../InputFault.svelte';
  import Reorder from './Reorder.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const [library, collection, undo] = [useLibrary(), useCollection(), useUndo()];
  const { columns, shownColumns, ownFields, currency } = $derived(collection);
  const shown = $derived(shownColumns.slice(1).map(({ id }) => id));
  const show = (ids: string[]): void => library.remember(SHOWN_COLUMNS, ids);
  let typed = $state('');
  useUnfinished(() => typed !== '');
  let fault = $state<string | null>(null);

  function add(): void {
    fault = faultOf(() => show([...shown, OWN_FIELD + fieldName(typed, columns)]));
    if (!fault) typed = '';
  }

  function rename(name: string, to: string): void {
    const others = columns.filter(({ id }) => id !== OWN_FIELD + name);
    void library.apply(renameField(name, fieldName(to, others), library));
  }
</script>

<Dialog title="Columns and fields" wide instant {onclose} onsubmit={() => typed && add()}>
  <div class="parts">
    <fieldset>
      <legend class="caps">Show</legend>
      <div class="choices">
        {#each columns.slice(1) as { id, label } (id)}
          <label class="line">
            <input
              type="checkbox"
              bind:checked={
                () => shown.includes(id), (on) => show(on ? [...shown, id] : shown.filter((it) => it !== id))
              }
            />
            <span class="truncate">{label}</span>
          </label>
        {/each}
      </div>
    </fieldset>
    <fieldset>
      <legend class="caps">In this order</legend>
      {#each shownColumns.slice(1) as { id, label }, at (id)}
        <div class="line">
          <span class="truncate">{label}</span>
          <Reorder name={label} items={shown} {at} onchange={show} />
        </div>
      {/each}
    </fieldset>
    <fieldset class="stack">
      <legend class="caps">Your own fields</legend>
      {#each ownFields as name (name)}
        <div class="line">
          <TextField
            aria-label="Name of the field {name}"
            whole
            value={name}
            onchange={(to) => rename(name, to)}
          />
          <Button
            variant="quiet"
            icon={Trash}
            label="Delete the field {name}"
            onclick={() => undo.offer(renameField(name, null, library), `${name} is gone from every entry.`)}
          />
        </div>
      {/each}
      <div class="line">
        <input aria-label="New field" placeholder="A new field" bind:value={typed} />
        <Button type="submit">Add</Button>
      </div>
      <InputFault {fault} />
      <label class="line">
        <span class="truncate">Currency sign</span>
        <TextField
          class="sign"
          maxlength={4}
          value={currency}
          onchange={(sign) => library.remember(CURRENCY, sign.trim())}
        />
      </label>
    </fieldset>
  </div>
  {#snippet actions()}<Button variant="primary" onclick={onclose}>Done</Button>{/snippet}
</Dialog>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5);
  }

  fieldset {
    flex: 1 1 11rem;
  }

  fieldset:first-child {
    flex-basis: 17rem;
  }

  legend {
    margin-bottom: var(--space-1);
  }

  .choices {
    columns: 2;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 1.75rem;
    break-inside: avoid;
  }

  .truncate,
  .line :global(input:not([type], .sign)) {
    flex: 1;
    width: 0;
  }

  .line :global(.refusal) {
    flex-basis: 100%;
    order: 1;
  }

  .line :global(.sign) {
    width: 4rem;
  }
</style>
