// Links and files that come in: opened from another app, or picked. Files are copied to the cache.

package games.skerry.mobile

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.provider.OpenableColumns
import android.util.Log
import java.io.File
import java.io.IOException
import java.util.UUID
import java.util.concurrent.Executors
import org.json.JSONArray

private const val UNNAMED = "file"

internal class Inbox(private val activity: Activity, private val bridge: Bridge) {
    /** A file may have to come from the cloud first. One thread keeps them in order. */
    private val copier = Executors.newSingleThreadExecutor()

    var isPicking = false
        private set

    fun open(intent: Intent) {
        when {
            intent.action == Intent.ACTION_VIEW && intent.scheme == "skerry" ->
                bridge.tell("link", "url" to intent.dataString.orEmpty())
            intent.action in setOf(Intent.ACTION_VIEW, Intent.ACTION_SEND) -> take(intent)
        }
    }

    /** A Tiled map can be picked together with its tilesets and their images. */
    fun pick() {
        if (isPicking) return
        val picker =
            Intent(Intent.ACTION_OPEN_DOCUMENT)
                .addCategory(Intent.CATEGORY_OPENABLE)
                .setType("*/*")
                .putExtra(Intent.EXTRA_ALLOW_MULTIPLE, true)
        try {
            activity.startActivityForResult(picker, PICK_REQUEST)
            isPicking = true
        } catch (error: ActivityNotFoundException) {
            refuse(UNNAMED, IOException("this device has no app to pick files with", error))
        }
    }

    fun onActivityResult(request: Int, choice: Intent?) {
        if (request != PICK_REQUEST) return
        isPicking = false
        if (choice != null) take(choice)
    }

    /** Android puts what is sent in the clip too, since that is how it grants the right to read. */
    private fun take(intent: Intent) {
        val clipped = intent.clipData?.let { clip -> (0 until clip.itemCount).map { clip.getItemAt(it).uri } }
        val uris = (clipped.orEmpty() + intent.data).filterNotNull().distinct()
        if (uris.isNotEmpty()) copier.execute { copyAll(uris) }
    }

    private fun copyAll(uris: List<Uri>) {
        val folder = File(activity.cacheDir, "inbox/${UUID.randomUUID()}")
        val paths = JSONArray()
        var room = MAX_INCOMING_MEGABYTES.toLong() shl 20
        var name = UNNAMED
        try {
            if (!folder.mkdirs()) throw IOException("there is no room for a copy")
            for (uri in uris) {
                name = safeName(uri.lastPathSegment)
                // With a `file:` address, another app could name one of this app's own files.
                if (uri.scheme != ContentResolver.SCHEME_CONTENT) throw IOException("it was not shared with Skerry")
                name = displayName(uri)?.let(::safeName) ?: name
                val copy = File(folder, name)
                room -= copy(uri, copy, room)
                paths.put(copy.path)
            }
            Log.i(TAG, "${uris.size} files have come in")
            bridge.tell("files", "paths" to paths)
        } catch (error: Exception) {
            // Another app's provider can throw anything.
            folder.deleteRecursively()
            refuse(name, error)
        }
    }

    private fun displayName(uri: Uri): String? =
        activity.contentResolver.query(uri, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use {
            val column = it.getColumnIndex(OpenableColumns.DISPLAY_NAME)
            if (column >= 0 && it.moveToFirst()) it.getString(column) else null
        }

    /** Gives its length. What a provider says of that beforehand cannot be trusted. */
    private fun copy(from: Uri, to: File, room: Long): Long {
        val input = activity.contentResolver.openInputStream(from) ?: throw IOException("its app did not answer")
        val buffer = ByteArray(1 shl 16)
        var length = 0L
        input.use {
            to.outputStream().use { output ->
                while (true) {
                    val count = input.read(buffer)
                    if (count < 0) break
                    length += count
                    if (length > room) throw IOException("it is too large: the most is $MAX_INCOMING_MEGABYTES MB")
                    output.write(buffer, 0, count)
                }
            }
        }
        return length
    }

    private fun refuse(name: String, error: Exception) {
        Log.w(TAG, "a file could not be read", error)
        bridge.tell("unreadable", "name" to name, "cause" to (error.message ?: error.javaClass.simpleName))
    }
}

/** Another app chooses the name, so it must not lead out of the folder. A long one keeps its end. */
private fun safeName(given: String?): String {
    var name = given.orEmpty().substringAfterLast('/').filterNot(Char::isISOControl).takeLast(MAX_NAME_BYTES)
    while (name.toByteArray().size > MAX_NAME_BYTES || name.firstOrNull()?.isLowSurrogate() == true) {
        name = name.drop(1)
    }
    return if (name.trim('.').isEmpty()) UNNAMED else name
}
