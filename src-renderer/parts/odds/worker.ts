import { expose } from 'comlink';
import { openOddsCache } from './cache';
import { oddsService } from './service';

// The build puts a hash of the worker's code in its file name.
expose(oddsService(openOddsCache(), location.pathname, openOddsCache('sandtable-studies')));
