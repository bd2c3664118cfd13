import { defineConsoleElement } from 'https://console.example/embed/element.js';
import { connect } from './connect.js';

defineConsoleElement('tidewater-console');

connect('#ada', 'ada').brand = { name: 'Ember Guard', accent: '#b4400b', noun: 'breach', radius: 12 };
connect('#gus', 'gus').brand = { name: 'Fern Monitor', accent: '#15803d', radius: 0, density: 'compact' };
