// Unlike `--import=tsx`, this also lets worker threads run from source.

import { register } from 'tsx/esm/api';

register();
