cd /srv
echo '{name}'
