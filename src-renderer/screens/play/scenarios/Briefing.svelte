<!-- @component The map and what both sides know. A secret is shown only when it is asked for, and one at a time. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Mail from '@lucide/svelte/icons/mail';
  import { inchesJoined } from '#shared/base/lengths';
  import type { Papers } from '#shared/scenarios/papers';
  import MapView from '../../../parts/scenarios/MapView.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sections from './Sections.svelte';

  let { papers }: { papers: Papers } = $props();
  const secrets = $derived([
    ...papers.sides.map((side) => ({ ...side, label: `Orders for ${side.name}` })),
    ...(papers.umpire.secret.length > 0
      ? [{ ...papers.umpire, label: 'The umpire’s notes', colour: undefined }]
      : []),
  ]);
  let opened = $state<number | null>(null);
  const envelope = $derived(secrets[opened ?? -1]);
</script>

<div class="briefing">
  <div class="stack">
    <MapView map={envelope?.map ?? papers.map} sides={papers.sides} />
    <p class="hint">
      The table is {inchesJoined([papers.map.width, papers.map.depth], ' by ')}, with north at the top.
    </p>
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
    {#if envelope}
      <section class="panel stack words" aria-label={envelope.label} style:border-top-color={envelope.colour}>
        <Sections sections={envelope.secret} />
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
    align-items: start;
    gap: var(--space-5);
    max-width: 130rem;
    margin-inline: auto;
    width: 100%;
    padding: 0.125rem;
    --map-height: max(30rem, 100dvh - 14rem);
  }

  @media (width > 50rem) {
    .briefing {
      grid-template-columns: minmax(0, 1fr) min(50%, 42rem);
    }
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
