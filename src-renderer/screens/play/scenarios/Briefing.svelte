<!-- @component The map and what both sides know. A secret is shown only when it is asked for, and one at a time. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Mail from '@lucide/svelte/icons/mail';
  import type { Papers } from '#shared/scenarios/papers';
  import MapView from '../../../parts/scenarios/MapView.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sections from './Sections.svelte';

  let { papers }: { papers: Papers } = $props();
  const secrets = $derived([
    ...papers.sides.map(({ name, colour, secret }) => ({
      label: `Orders for ${name}`,
      colour,
      sections: secret,
    })),
    ...(papers.umpire.length > 0
      ? [{ label: 'The umpire’s notes', colour: undefined, sections: papers.umpire }]
      : []),
  ]);
  let opened = $state<number | null>(null);
  const secret = $derived(secrets[opened ?? -1]);
</script>

<div class="briefing">
  <div class="stack">
    <MapView map={papers.map} sides={papers.sides} />
    <p class="hint">The table is {papers.map.width}″ by {papers.map.depth}″, with north at the top.</p>
  </div>
  <div class="stack words">
    <div class="row" role="group" aria-label="Secrets">
      {#each secrets as { label }, index (index)}
        <Button
          small
          icon={opened === index ? EyeOff : Mail}
          aria-expanded={opened === index}
          onclick={() => (opened = opened === index ? null : index)}
        >
          <span class="truncate">{label}</span>
        </Button>
      {/each}
    </div>
    {#if secret}
      <section class="panel stack words" aria-label={secret.label} style:border-top-color={secret.colour}>
        <Sections sections={secret.sections} />
        <div><Button small icon={EyeOff} onclick={() => (opened = null)}>Hide this again</Button></div>
      </section>
    {:else}
      <Sections sections={papers.open} />
    {/if}
  </div>
</div>

<style>
  .briefing {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-5);
    max-width: 76rem;
    margin-inline: auto;
    width: 100%;
    padding: 0.125rem;
  }

  .words {
    gap: var(--space-2);
  }

  .panel {
    border-top-width: 0.25rem;
  }

  .truncate {
    max-width: 16rem;
  }
</style>
