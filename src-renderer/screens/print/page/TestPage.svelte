<!-- @component Rulers to check the scale, and two sides that show against the light how far the backs miss. -->
<script lang="ts">
  import { FLIPS, MAX_OFFSET, type PrintSettings } from '#shared/print/settings';
  import { MARGIN, PAPERS } from '#shared/rules/paper';
  import Millimetres from './Millimetres.svelte';
  import Scale from './Scale.svelte';

  let { settings, back }: { settings: PrintSettings; back: boolean } = $props();
  const { width, height } = $derived(PAPERS[settings.paper]);
  const steps = Array.from({ length: 2 * MAX_OFFSET + 1 }, (_, index) => index - MAX_OFFSET);

  // The offset is measured on the back, which the front sees mirrored: across for one flip, and down for the other.
  const sense = $derived(settings.flip === 'long' ? -1 : 1);
  const signed = (step: number): string => (step > 0 ? `+${step}` : String(step).replace('-', '−'));
</script>

<article class="test-page" style="width: {width}mm; height: {height}mm">
  <Millimetres>
    <rect class="line" x={MARGIN} y={MARGIN} width={width - 2 * MARGIN} height={height - 2 * MARGIN} />
    <g transform="translate({width / 2} {height / 2})" font-size="2.4" text-anchor="middle">
      {#if back}
        <path class="line bold" d="M-40 0h80M0 -40v80" />
      {:else}
        {#each steps as step (step)}
          {const long = $derived(step % 5 === 0 ? 7 : 4)}
          <path class="line" d="M{step} -20v{-long}M20 {step}h{long}" />
          {#if step % 5 === 0}
            <text x={step} y="-28.5">{signed(-step * sense)}</text>
            <text x="30.5" y={step + 0.8}>{signed(step * sense)}</text>
          {/if}
        {/each}
        <path class="line" d="M-14 0h28M0 -14v28" />
        <text y="-33" font-size="3.4">Across</text>
        <text x="40" y="1" font-size="3.4">Down</text>
      {/if}
    </g>
    {#if !back}
      <g transform="translate(25 62)"><Scale unit="cm" from={0} to={15} /></g>
      <g transform="translate(25 75)"><Scale unit="in" from={0} to={6} /></g>
    {/if}
  </Millimetres>
  {#if back}
    <section style:top="20mm">
      <h1>Back</h1>
      <p>This heading should lie behind the one on the front. If it is at the foot, choose the other edge.</p>
    </section>
  {:else}
    <section style:top="20mm">
      <h1>Test page</h1>
      <h2>True size</h2>
      <p>
        Lay a ruler on these scales. If they differ from it, print at 100% or “Actual size”, never “Fit to
        page”. If the border is not whole, your printer needs wider margins than {MARGIN} mm.
      </p>
    </section>
    <section style:top="{height / 2 + 45}mm">
      <h2>Lining up the backs</h2>
      <p>
        Print on both sides, flipping on the {FLIPS[settings.flip].toLowerCase()}, and hold this side towards
        you against the light. Read each scale where the back’s cross runs through it, and add the readings to
        the offset.
      </p>
      <p>
        This page was printed with an offset of {settings.offset.x} mm across and {settings.offset.y} mm down.
      </p>
    </section>
  {/if}
</article>
