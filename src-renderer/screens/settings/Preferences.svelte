<script lang="ts">
  import { inches } from '#shared/base/lengths';
  import { CURRENCY, showMoney } from '#shared/collection/show';
  import { PRINT_SETTINGS } from '#shared/print/settings';
  import { LENGTHS, WEEK_START } from '#shared/records/regional';
  import { PAPERS } from '#shared/rules/paper';
  import { TEXT_SIZE, THEME } from '../../library/appearance';
  import { useLibrary } from '../../library/library';
  import TextField from '../../ui/fields/TextField.svelte';
  import Choice from './Choice.svelte';
  import Section from './Section.svelte';

  const library = useLibrary();
  const THEMES = [
    ['system', 'As the system'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ] as const;
  const SIZES = [
    [90, 'Small'],
    [100, 'Normal'],
    [112.5, 'Large'],
    [125, 'Larger'],
  ] as const;
  const UNITS = [
    ['inches', 'Inches'],
    ['both', 'Inches and centimetres'],
  ] as const;
  const DAYS = [
    [1, 'Monday'],
    [6, 'Saturday'],
    [7, 'Sunday'],
  ] as const;
  const PAPER_NAMES = (Object.keys(PAPERS) as (keyof typeof PAPERS)[]).map(
    (id) => [id, PAPERS[id].label] as const,
  );
  const printing = $derived(library.setting(PRINT_SETTINGS));
  const currency = $derived(library.setting(CURRENCY));
</script>

<Section name="theme" title="Theme">
  <Choice
    label="Theme"
    options={THEMES}
    value={library.setting(THEME)}
    onchange={(theme) => library.remember(THEME, theme)}
  />
</Section>
<Section name="text" title="Text size">
  <Choice
    label="Text size"
    options={SIZES}
    value={library.setting(TEXT_SIZE)}
    onchange={(size: number) => library.remember(TEXT_SIZE, size)}
  />
</Section>
<Section name="paper" title="Paper">
  <Choice
    label="Paper"
    options={PAPER_NAMES}
    value={printing.paper}
    onchange={(paper) => library.remember(PRINT_SETTINGS, { ...printing, paper })}
  />
</Section>
<Section name="lengths" title="Lengths">
  <Choice
    label="Lengths"
    options={UNITS}
    value={library.setting(LENGTHS)}
    onchange={(lengths) => library.remember(LENGTHS, lengths)}
  />
  <p class="hint">A move reads as {inches(12)}. In a field for a length, you can type either 12" or 30 cm.</p>
</Section>
<Section name="week" title="First day of the week">
  <Choice
    label="First day of the week"
    options={DAYS}
    value={library.setting(WEEK_START)}
    onchange={(day: number) => library.remember(WEEK_START, day)}
  />
</Section>
<Section name="currency" title="Currency">
  <div class="row">
    <TextField
      aria-label="Currency sign"
      maxlength={4}
      value={currency}
      onchange={(sign) => library.remember(CURRENCY, sign.trim())}
    />
    <p class="hint">
      {#if !currency}Type a sign, such as £, $ or kr.{/if}
      Prices read as {showMoney(1200.5, currency)}. They are never converted.
    </p>
  </div>
</Section>

<style>
  .row :global(input) {
    width: 4.5rem;
  }
</style>
