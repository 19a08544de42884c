import { assault, gistOf, remark, type Deed, type Story } from '../../rules/story';

export const PARA_BELLUM_STORY: Story<unknown, unknown, unknown> = {
  deeds: ({ log, name }) =>
    log.map(gistOf).flatMap(({ id, about, dice }): Deed[] => {
      const unit = String(about.unit);
      if (dice && id === 'shoot') return [assault('shoot', about)];
      if (dice && id === 'strike') return [assault('fight', about)];
      if (id === 'damaged') return [{ is: 'hurt', unit, wounds: Number(about.damage) }];
      if (id !== 'initiative' || about.actions) return [];
      return [
        remark(
          'idle',
          2,
          `left without orders, ${name(unit)} did nothing`,
          `${name(unit)} hesitated, and lost the chance to act`,
        ),
      ];
    }),
};
