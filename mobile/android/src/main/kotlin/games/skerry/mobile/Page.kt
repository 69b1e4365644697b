// The web view's size and scale, and what covers its edges in the page's own pixels.

package games.skerry.mobile

import android.graphics.Rect
import android.webkit.WebView

internal class Page(private val view: WebView, private val bridge: Bridge) {
    private var zoom = 1.0
    private var safe = Rect()
    private var keyboard = 0

    init {
        // The game's own setting scales the page, and its text with it.
        view.settings.useWideViewPort = true
        view.settings.textZoom = 100
        view.addOnLayoutChangeListener { _, left, top, right, bottom, oldLeft, oldTop, oldRight, oldBottom ->
            if (right - left != oldRight - oldLeft || bottom - top != oldBottom - oldTop) tellSize()
        }
    }

    /** A viewport with a fixed scale and no width is laid out to fill the view at that scale. */
    fun setZoom(percent: Int) {
        zoom = percent / 100.0
        val viewport = "initial-scale=$zoom, minimum-scale=$zoom, maximum-scale=$zoom"
        view.evaluateJavascript("document.querySelector('meta[name=viewport]')?.setAttribute('content', '$viewport')", null)
        tellInsets()
    }

    fun setInsets(safe: Rect, keyboard: Int) {
        this.safe = safe
        this.keyboard = keyboard
        tellInsets()
    }

    private fun tellSize() {
        val pixel = view.resources.displayMetrics.density.toDouble()
        bridge.tell("resized", "width" to view.width / pixel, "height" to view.height / pixel)
    }

    private fun tellInsets() {
        val pixel = view.resources.displayMetrics.density * zoom
        bridge.tell(
            "insets",
            "top" to safe.top / pixel,
            "right" to safe.right / pixel,
            "bottom" to safe.bottom / pixel,
            "left" to safe.left / pixel,
            "keyboard" to keyboard / pixel,
        )
    }
}
