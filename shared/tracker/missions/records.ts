import { z } from 'zod';
import { missionSchema } from '../../engine/sheet/mission';
import { idSchema } from '../../records/ids';
import { deletedAt } from '../../records/kinds';

/** A mission that the user wrote or imported. A game holds a copy, so nothing refers to it. */
export const ownMissionSchema = missionSchema.extend({ kind: z.literal('mission'), id: idSchema, deletedAt });

export type OwnMission = z.infer<typeof ownMissionSchema>;

declare module '../../records/records' {
  interface RecordTypes {
    mission: OwnMission;
  }
}
