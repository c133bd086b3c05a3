# An engine that misbehaves as $1 says. It adds its own and its child's process ids to the file $2.
sleep 600 >/dev/null &
printf '%s\n' $$ $! >>"$2"
while read -r request _; do
    case $request:$1 in
        ugi:mute) ;;
        ugi:*) echo ugiok ;;
        isready:*) echo readyok ;;
        go:crashes) exit 3 ;;
        go:hangs) sleep 600 ;;
        go:floods) yes info ;;
        go:never-ends-a-line) cat /dev/zero ;;
        go:plays-nonsense) echo bestmove z ;;
        go:counts-from-zero) echo bestmove 0 ;;
        go:overfills) echo bestmove a ;;
    esac
done
