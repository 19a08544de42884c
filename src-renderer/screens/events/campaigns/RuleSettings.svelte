<!-- @component Switches the optional rules on and off, and sets them. -->
<script lang="ts">
  import { appliesTo, OPTIONAL_RULES, type CampaignOptions } from '#shared/campaigns/options';
  import { injuryInWords } from '#shared/campaigns/words';
  import { ruleSetsIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import SourceBadge from '../../../ui/SourceBadge.svelte';

  let { options = $bindable() }: { options: CampaignOptions } = $props();
  const library = useLibrary();
  const REACH: Record<string, string> = { losses: 'every game between armies', experience: 'every game' };
</script>

<p class="hint">
  The optional rules are Sandtable’s own, not the authors’. They hold in this campaign alone.
</p>
{#each OPTIONAL_RULES as { id, name, text, settings } (id)}
  {const games = $derived(ruleSetsIn(library).filter((rules) => appliesTo(id, rules)))}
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
      <SourceBadge source="ours" />
    </div>
    <p class="hint">
      {text} For {REACH[id] ?? games.map(({ name }) => name).join(', ')}.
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
