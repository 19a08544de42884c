<!-- @component Switches the optional rules on and off, and sets them. -->
<script lang="ts">
  import { appliesTo, OPTIONAL_RULES, type CampaignOptions } from '#shared/campaigns/options';
  import { injuryInWords } from '#shared/campaigns/words';
  import { ruleSetsOffered } from '#shared/rules/picked';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../../library/library';
  import FieldEditor from '../../../ui/FieldEditor.svelte';

  let { options = $bindable() }: { options: CampaignOptions } = $props();
  const library = useLibrary();
  const REACH: Record<string, string> = { losses: 'every game between armies', experience: 'every game' };
  const gamesFor = (id: (typeof OPTIONAL_RULES)[number]['id']): RuleSet[] =>
    ruleSetsOffered(library).filter((rules) => appliesTo(id, rules));
  const listed = $derived(OPTIONAL_RULES.filter(({ id }) => options[id] || gamesFor(id).length > 0));
</script>

<p class="hint">
  The optional rules are Sandtable’s own, not the authors’. They hold in this campaign alone.
</p>
{#each listed as { id, name, text, settings } (id)}
  {const games = $derived(gamesFor(id))}
  <div role="group" aria-label={name}>
    <div class="row">
      <label class="row">
        <input
          type="checkbox"
          checked={options[id]}
          onchange={(event) => (options = { ...options, [id]: event.currentTarget.checked })}
        />
        <strong>{name}</strong>
      </label>
    </div>
    <p class="hint">
      {text} For {REACH[id] ?? (games.map(({ name }) => name).join(', ') || 'none of your games')}.
    </p>
    {#if options[id]}
      <div class="settings">
        {#each settings as field (field.id)}
          <div class={{ table: field.type === 'list' }}>
            <FieldEditor
              {field}
              value={options[field.id]}
              onchange={(value) => (options = { ...options, [field.id]: value })}
            />
          </div>
        {/each}
        {#each id === 'injuries' ? games : [] as rules (rules.id)}
          <ol class="hint" aria-label="{rules.name}: the injury on each face of the die">
            {#each rules.campaign!.injuries! as injury, row (row)}<li>
                {injuryInWords(rules, injury)}
              </li>{/each}
          </ol>
        {/each}
      </div>
    {/if}
  </div>
{/each}

<style>
  .table {
    grid-column: 1 / -1;
    width: 100%;
  }

  [role='group'] {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    align-items: start;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }
</style>
