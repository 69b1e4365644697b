// The log's tag, the numbers of requests, and the limits.

package games.skerry.mobile

internal const val TAG = "Skerry"

internal const val PICK_REQUEST = 1
internal const val NETWORK_REQUEST = 2

/** Android may freeze an app ten seconds after it has left the screen. Saving takes far less. */
internal const val SETTLING_MILLIS = 10_000L

/** For all the files that come together. It is the largest file that the game opens. */
internal const val MAX_INCOMING_MEGABYTES = 512

/** The longest name that a phone's disk takes. */
internal const val MAX_NAME_BYTES = 255
