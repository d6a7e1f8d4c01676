import 'napoleon-solitaire/vue';
import 'napoleon-solitaire/locales/de';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
