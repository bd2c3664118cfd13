import { connect } from './connect.js';

// It is given no brand, so it shows the one that the partner is registered with: brand.json.
connect('spillwatch-console', 'ada');
