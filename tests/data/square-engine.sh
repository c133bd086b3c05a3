# An engine that always plays d1, and logs its requests to the file $1. Given a second argument, it
# writes its process id to $1.id before a move, and holds the move until $1.go exists.
while read -r request; do
    echo "$request" >>"$1"
    case $request in
        ugi) echo ugiok ;;
        isready) echo readyok ;;
        go*)
            if [ -n "$2" ]; then
                echo $$ >"$1.id"
                until [ -e "$1.go" ]; do sleep 0.02; done
            fi
            echo bestmove d1
            ;;
    esac
done
