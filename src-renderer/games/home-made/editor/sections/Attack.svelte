<script lang="ts">
  import { MOST, type Part } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import { isMoraleTest, LOSSES } from '#shared/games/home-made/mechanics';
  import { attackNames, triggerNames } from '#shared/games/home-made/names';
  import { rollInWords, specialInWords } from '#shared/games/home-made/phrases';
  import Formula from '../controls/Formula.svelte';
  import Modifiers from '../controls/Modifiers.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import Text from '../controls/Text.svelte';
  import Tick from '../controls/Tick.svelte';
  import Ticks from '../controls/Ticks.svelte';
  import { asTick, orUsual, useEditing, type Place } from '../editing';
  import Roll from './Roll.svelte';

  let { attack }: { attack: Place<Part<'attack'>> } = $props();
  const editing = useEditing();
  const { root, definition } = $derived(editing);
  const { id, rolls } = $derived(attack.value);
  const phases = $derived(root.at('turn').at('phases'));
  const EFFECTS = {
    wounds: 'wounds one figure',
    'spilling-wounds': 'wounds, and any excess carries over',
    models: 'removes figures',
    routs: 'routs the whole unit',
    marker: 'marks the target',
    unmarks: 'takes a marker off',
    counter: "adds to the attacker's counter",
  };

  function makeIn(ticked: string[], label: string): void {
    const changed = phases.value.map((phase) => {
      const others = phase.attacks.filter((other) => other !== id);
      return { ...phase, attacks: ticked.includes(phase.id) ? [...others, id] : others };
    });
    phases.set(changed, label);
  }
</script>

<div class="fields">
  <Text label="Name of the attack" of={attack.at('name')} />
  <Pick
    label="Made against"
    of={attack.at('against')}
    from={{ enemy: 'An enemy', self: 'Itself, as a morale test is' }}
  />
  <Ticks
    label="Made in"
    of={{
      value: phases.value.filter(({ attacks }) => attacks.includes(id)).map((phase) => phase.id),
      set: makeIn,
    }}
    from={phases.value.filter(({ units }) => units)}
  />
  <Tick label="Needs a weapon" of={attack.at('needsWeapon')} />
  {#if attack.value.needsWeapon && definition.system}
    <Text
      label="Of a roster's weapons, those that say"
      of={attack.at('rosterWeapons')}
      placeholder="Anything"
    />
  {/if}
</div>
{#if attack.value.against === 'self'}
  <Tick
    label="Taken at once after an attack, when its losses call for it"
    of={{
      value: isMoraleTest(attack.value),
      set: (on, label) => attack.at('trigger').set(on ? `${LOSSES.now} > 0` : undefined, label),
    }}
  />
  {#if isMoraleTest(attack.value)}
    <Formula
      label="Taken when"
      of={orUsual(attack.at('trigger'), '')}
      names={triggerNames(definition, attack.value)}
    />
  {/if}
{/if}
<h3 class="caps">Rolls</h3>
<Parts
  noun="roll"
  of={attack.at('rolls')}
  ordered
  most={MOST.rolls}
  summary={rollInWords}
  adds={{
    'a roll': (id) => newPart('roll', id, rolls.length > 0 ? {} : { dice: 'Models' }),
    'a save': (id) => newPart('roll', id, { name: 'Save', by: 'target', success: 'cancels' }),
    'a damage roll': (id) => newPart('roll', id, { name: 'Damage', test: 'sum' }),
    'an opposed roll': (id) => newPart('roll', id, { name: 'Contest', dice: '1', test: 'sum-opposed' }),
  }}
>
  {#snippet item(roll, index)}<Roll attack={attack.value} {roll} first={index === 0} />{/snippet}
</Parts>
<h3 class="caps">What gets through</h3>
<Text label="Is called" of={attack.at('counts')} placeholder="successes" />
<Parts noun="effect" of={attack.at('effects')} adds={{ 'an effect': (id) => newPart('effect', id) }}>
  {#snippet item(effect)}
    {const { does } = $derived(effect.value)}
    <Pick label="Each one" of={effect.at('does')} from={EFFECTS} />
    {#if does === 'marker' || does === 'unmarks'}
      <Pick label="Marker" of={effect.at('what')} from={definition.markers} />
    {:else if does !== 'routs'}
      {#if does === 'counter'}<Pick label="Counter" of={effect.at('what')} from={definition.counters} />{/if}
      <Formula label="How many" of={effect.at('amount')} names={attackNames(definition, attack.value)} />
    {/if}
    <Tick
      label="Instead, it befalls the attacker if nothing gets through"
      of={asTick(effect.at('backfires'))}
    />
  {/snippet}
</Parts>
<h3 class="caps">Questions</h3>
<p class="hint">What only the players can see, such as cover or range. It is asked before the dice.</p>
<Parts
  noun="question"
  of={attack.at('questions')}
  summary={(question) => specialInWords(definition, question)}
  adds={{ 'a question': (id) => newPart('question', id) }}
>
  {#snippet item(question)}
    <Text label="Name" of={question.at('name')} placeholder="In cover" named />
    <Pick label="Answer" of={question.at('type')} from={{ toggle: 'Yes or no', number: 'A number' }} />
    <Modifiers of={question.at('modifiers')} asked={attack.value} />
  {/snippet}
</Parts>
