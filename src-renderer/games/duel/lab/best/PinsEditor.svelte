<!-- @component The class and special rules that every build must have, or lack. -->
<script lang="ts">
  import { CLASS_IDS, CLASSES, isClass } from '#shared/games/duel/classes';
  import { SPECIAL_RULE_IDS, SPECIAL_RULES, type SpecialRule } from '#shared/games/duel/special-rules';
  import { isPinned, NO_PINS, type Pins } from '#shared/games/duel/studies/best/space';
  import Button from '../../../../ui/Button.svelte';

  let { pins, onchange }: { pins: Pins; onchange: (pins: Pins) => void } = $props();
  const id = $props.id();

  const STANCES = [
    ['either', 'Either'],
    ['with', 'With'],
    ['without', 'Without'],
  ] as const;
  type Stance = (typeof STANCES)[number][0];

  function stanceOn(rule: SpecialRule): Stance {
    if (pins.with.includes(rule)) return 'with';
    return pins.without.includes(rule) ? 'without' : 'either';
  }

  function pin(rule: SpecialRule, stance: Stance): void {
    const taking = (wanted: Stance): SpecialRule[] =>
      SPECIAL_RULE_IDS.filter((each) => (each === rule ? stance : stanceOn(each)) === wanted);
    onchange({ ...pins, with: taking('with'), without: taking('without') });
  }
</script>

<section aria-label="Pins">
  <header class="row">
    <h2 class="caps">Pins</h2>
    <Button small variant="quiet" disabled={!isPinned(pins)} onclick={() => onchange(NO_PINS)}>Clear</Button>
  </header>
  <select
    aria-label="Class"
    value={pins.class ?? ''}
    onchange={({ currentTarget: { value } }) => onchange({ ...pins, class: isClass(value) ? value : null })}
  >
    <option value="">Any class</option>
    {#each CLASS_IDS as each (each)}<option value={each}>{CLASSES[each].name}</option>{/each}
  </select>
  <div>
    <div class="line hint" aria-hidden="true">
      <span></span>
      {#each STANCES as [stance, label] (stance)}<span>{label}</span>{/each}
    </div>
    {#each SPECIAL_RULE_IDS as rule (rule)}
      {const { name, text } = SPECIAL_RULES[rule]}
      <div class={['line', stanceOn(rule)]} role="radiogroup" aria-label={name}>
        <span title={text}>{name}</span>
        {#each STANCES as [stance, label] (stance)}
          <label>
            <input
              type="radio"
              name="{id}-{rule}"
              aria-label={label}
              checked={stanceOn(rule) === stance}
              onchange={() => pin(rule, stance)}
            />
          </label>
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }

  header {
    justify-content: space-between;
  }

  .line {
    display: grid;
    grid-template-columns: 1fr repeat(3, 3.125rem);
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  .line > :not(:first-child) {
    display: grid;
    place-items: center;
    height: 1.75rem;
  }

  .either input {
    accent-color: var(--ink-soft);
  }

  .with {
    font-weight: 700;
  }

  .without {
    text-decoration: line-through;
  }
</style>
