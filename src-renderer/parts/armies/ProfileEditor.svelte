<!-- @component Edits one profile of any rule set, straight into the library. It knows nothing of armies. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Profile } from '#shared/armies/records';
  import { statsUnder, pointsOf } from '#shared/armies/review';
  import type { Field } from '#shared/base/fields';
  import type { Json, JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { Change } from '#shared/records/changes';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { draftsBelongTo } from '../../ui/fields/use-draft.svelte';
  import NameField from '../../ui/NameField.svelte';
  import EarnedPoints from '../campaigns/EarnedPoints.svelte';
  import Warnings from '../rules/Warnings.svelte';
  import Budget from './Budget.svelte';

  type Edits = Partial<Pick<Profile, 'name' | 'stats' | 'notes'>>;

  interface Props {
    profile: Pick<Profile, 'id' | 'name' | 'stats' | 'notes' | 'datasheet'>;
    /** Makes the change, for what only stands in a profile's place. */
    changeFor?: (label: string, edits: Edits) => Change;
    rules: RuleSet;
    options: JsonObject;
    /** The house rules that gave the options, for links to the reference. */
    houseRulesId: string | null;
    /** The stats of a profile just rolled that the dice leave to the player. */
    free?: string[];
    /** It stands under a unit's own name, so its name is smaller and its cost is beside it. */
    nested?: boolean;
    /** Shown between the name and the stats. */
    lead?: Snippet;
    /** Buttons to show beside the name. */
    children?: Snippet;
  }

  let {
    profile,
    changeFor,
    rules,
    options,
    houseRulesId,
    free = [],
    nested = false,
    lead,
    children,
  }: Props = $props();
  const library = useLibrary();
  draftsBelongTo(() => profile.id);
  let name: NameField;

  const stored = $derived(library.get('profile', profile.id));
  const stats = $derived(statsUnder(rules, profile.stats, options));
  const fields = $derived(rules.profile.fields(options, stats, profile.datasheet));
  const assessment = $derived(rules.profile.assess(stats, options, profile.datasheet));
  const effects = $derived(rules.profile.effects?.(stats, options) ?? []);

  export function selectName(): void {
    name.select();
  }

  /** `typed` names what is being typed into, so that its letters are undone together. */
  function edit(label: string, edits: Edits, typed?: string): void {
    const merge = typed && `${typed} ${profile.id}`;
    const change = changeFor?.(label, edits) ?? { label, put: [{ ...stored!, ...edits }], remove: [] };
    void library.apply(change, { merge });
  }

  function set(field: Field, value: Json): void {
    const typed = ['number', 'text', 'list'].includes(field.type) ? `stat ${field.id}` : undefined;
    edit(`Change ${field.label} of ${nameOf(profile)}`, { stats: { ...stats, [field.id]: value } }, typed);
  }
</script>

{#snippet editor(field: Field)}
  <div class={{ free: free.includes(field.id) }}>
    <FieldEditor {field} value={stats[field.id]} lenient onchange={(value) => set(field, value)} />
    {#if free.includes(field.id)}<p class="hint"><strong>The dice leave this to you.</strong></p>{/if}
    {#each effects.filter((effect) => effect.field === field.id) as { text, tone }, index (index)}
      <p class={['effect hint', tone]}>
        {#if tone !== 'plain'}<span role="img" aria-label={tone}>{tone === 'good' ? '▲' : '▼'}</span>{/if}
        {text}
      </p>
    {/each}
  </div>
{/snippet}

<div class="stack">
  <div class={['top', { nested }]}>
    <div class="row">
      <NameField
        bind:this={name}
        label="Name"
        value={profile.name}
        oninput={(name) =>
          edit(`Rename a ${rules.nouns.profile[0]} to ${nameOf({ name })}`, { name }, 'name')}
      />
      {#if nested && assessment.cost !== null}<span class="hint" title={assessment.working.join('\n')}>
          {pointsOf(assessment)} each
        </span>{/if}
      {@render children?.()}
    </div>
    {#if !nested}<Budget {assessment} />{/if}
  </div>
  {#if stored && rules.campaign?.withPoints}<EarnedPoints profile={stored} />{/if}
  {@render lead?.()}
  <div class="numbers">
    {#each fields.filter(({ type }) => type === 'number') as field (field.id)}{@render editor(field)}{/each}
  </div>
  {#each fields.filter(({ type }) => type !== 'number') as field (field.id)}{@render editor(field)}{/each}
  <label>
    <strong>Notes</strong>
    <TextField
      rows={2}
      value={profile.notes ?? ''}
      onchange={(notes) => edit(`Edit the notes on ${nameOf(profile)}`, { notes }, 'notes')}
    />
  </label>
  <Warnings warnings={assessment.warnings} ruleSet={rules.id} {houseRulesId} />
</div>

<style>
  .top {
    position: sticky;
    top: calc(-1 * var(--space-4));
    z-index: 1;
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-2);
    margin: calc(-1 * var(--space-4)) -0.25rem 0;
    padding: var(--space-3) 0.25rem var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }

  .nested {
    --text-xl: var(--text-lg);
    position: static;
    margin-top: 0;
    padding-block: 0;
    border: 0;
  }

  @media (width < 64rem) {
    .top {
      position: static;
    }
  }

  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-3);
    --text-sm: var(--text-xs);
  }

  /* A choice's meaning stands beside it, so that more of the editor fits the window. */
  .stack :global(.pick) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-3);
  }

  label {
    display: grid;
    gap: var(--space-1);
  }

  .numbers:empty {
    display: none;
  }

  .free {
    border-radius: var(--radius);
    background: var(--caution-wash);
    box-shadow: 0 0 0 0.25rem var(--caution-wash);
  }

  .effect {
    margin-top: 0.125rem;
    line-height: 1.25;
  }

  .effect span {
    font-size: 0.7em;
  }

  .good {
    color: var(--accent);
  }

  .bad {
    color: var(--danger);
  }
</style>
