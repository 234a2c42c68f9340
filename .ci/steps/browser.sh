# The example `web_page`, in Chromium with htmx and Alpine.
need node:nodejs npm:npm chromium:chromium
npm install --prefix examples/web_page --ignore-scripts --no-audit --no-fund
CI=true cargo test -p slashfmt-web-page
