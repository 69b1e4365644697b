// Hands exports and invites to whichever app the player chooses.

package games.skerry.mobile

import android.app.Activity
import android.content.ClipData
import android.content.Intent
import android.util.Log
import android.webkit.MimeTypeMap
import java.io.File
import org.json.JSONArray

/** The manifest opens these. */
private val OWN_TYPES = mapOf("skerry" to "application/x-skerry", "skreplay" to "application/x-skerry-replay")

internal class ShareSheet(private val activity: Activity, private val host: Host, private val bridge: Bridge) {
    fun shareText(text: String) = show {
        Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    }

    fun shareFiles(paths: JSONArray) = show {
        val files = List(paths.length()) { File(paths.getString(it)) }
        val uris = files.mapTo(ArrayList(), host::uriOf)
        val intent =
            if (uris.size == 1) {
                Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_STREAM, uris.first())
            } else {
                Intent(Intent.ACTION_SEND_MULTIPLE).putParcelableArrayListExtra(Intent.EXTRA_STREAM, uris)
            }
        // The sheet itself may read only what is in the clip, and needs to for its preview.
        intent.clipData =
            ClipData.newRawUri(null, uris.first()).apply { uris.drop(1).forEach { addItem(ClipData.Item(it)) } }
        intent.setType(files.map(::typeOf).distinct().singleOrNull() ?: "*/*")
            .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
    }

    private fun show(intent: () -> Intent) {
        try {
            activity.startActivity(Intent.createChooser(intent(), null))
        } catch (error: RuntimeException) {
            Log.w(TAG, "the share sheet did not open", error)
            bridge.tell("unshared", "cause" to (error.message ?: error.javaClass.simpleName))
        }
    }
}

private fun typeOf(file: File): String =
    OWN_TYPES[file.extension]
        ?: MimeTypeMap.getSingleton().getMimeTypeFromExtension(file.extension)
        ?: "application/octet-stream"
