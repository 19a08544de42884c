<script lang="ts">
  import { freeColour } from '#shared/armies/colours';
  import { addArmy, reinforce } from '#shared/armies/edits';
  import { optionsUnder } from '#shared/armies/muster';
  import { isIllegal } from '#shared/armies/review';
  import { tableAsSample } from '#shared/armies/tables/army';
  import { counted } from '#shared/base/counted';
  import { showValue } from '#shared/base/fields';
  import { nameOf } from '#shared/base/names';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { armyLink } from '../../../navigation/links/armies';
  import { go } from '../../../navigation/routes';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';

  let { imported, name, army, notice, onback, onclose }: PreviewProps<'profiles'> = $props();
  const library = useLibrary();
  const undo = useUndo();
  const MOST_SHOWN = 200;

  const rules = $derived(ruleSetIn(library, imported.ruleSet));
  const armies = $derived(library.all('army').filter((other) => other.ruleSet === rules.id));
  let targetId = $derived(army?.id ?? '');
  let newName = $derived(name || `Imported ${rules.nouns.army[0]}`);
  const target = $derived(library.get('army', targetId));

  const options = $derived(optionsUnder(rules, library, target?.houseRulesId ?? null));
  const fields = $derived(rules.profile.fields(options));
  const rows = $derived(
    imported.profiles.map((row) => ({ ...row, ...rules.profile.assess(row.stats, options) })),
  );
  const illegal = $derived(rows.filter(isIllegal).length);
  const priced = $derived(rows.some(({ cost }) => cost !== null));
  const howMany = $derived(counted(rows.length, rules.nouns.profile));

  function confirm(): void {
    const sample = { ...tableAsSample(imported, newName.trim()), colour: freeColour(library.all('army')) };
    const { change, id } = target
      ? { change: reinforce(target, sample, library), id: target.id }
      : addArmy(rules.id, sample, library);
    undo.offer(change, `Imported ${howMany}.`);
    go(armyLink(id));
    onclose();
  }
</script>

<Dialog title="{rules.name}: {howMany}" wide {onclose} onsubmit={confirm}>
  {@render notice()}
  <div class="row">
    <label class="row">
      Add to
      <select bind:value={targetId}>
        <option value="">A new {rules.nouns.army[0]}</option>
        {#each armies as other (other.id)}<option value={other.id}>{nameOf(other)}</option>{/each}
      </select>
    </label>
    {#if !target}<label class="row">
        named <input data-autofocus dir="auto" bind:value={newName} />
      </label>{/if}
  </div>
  <Warnings warnings={imported.warnings} />
  {#if illegal > 0}
    <Notice>
      {counted(illegal, ['is illegal, and comes', 'are illegal, and come'])} in unchanged, with a flag.
    </Notice>
  {/if}
  <table>
    <thead>
      <tr>
        <th>Name</th>
        {#each fields as field (field.id)}<th>{field.label}</th>{/each}
        {#if priced}<th>Points</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, MOST_SHOWN) as row, index (index)}
        <tr>
          <th scope="row">
            <bdi>{row.name}</bdi>
            {#if isIllegal(row)}<span class="hint" title={row.warnings[0]?.text}>illegal</span>{/if}
          </th>
          {#each fields as field (field.id)}<td>{showValue(field, row.stats[field.id])}</td>{/each}
          {#if priced}<td>{row.cost}{row.budget === null ? '' : `/${row.budget}`}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > MOST_SHOWN}<p class="hint">And {rows.length - MOST_SHOWN} more.</p>{/if}
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit">Import {howMany}</Button>
  {/snippet}
</Dialog>

<style>
  tbody th {
    overflow-wrap: anywhere;
  }

  th .hint {
    color: var(--danger);
  }
</style>
